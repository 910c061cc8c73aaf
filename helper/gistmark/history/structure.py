"""What every method starts from: the texts, their tree, the deltas, the reverts and the scopes."""

from gistmark.history.article import Article
from gistmark.history.changes.deltas import Deltas
from gistmark.history.lexicon import Lexicon
from gistmark.history.reverts import find_reverts
from gistmark.history.scopes import divide
from gistmark.history.texts import EMPTY, Texts
from gistmark.history.tree import Tree


class Structure:
    def __init__(self, article: Article) -> None:
        self.texts = texts = Texts(article)
        self.tree = tree = Tree(texts)
        latest = next((texts.versions[at] for at in reversed(tree.mainstream) if texts.known[at]), EMPTY)
        self.lexicon = Lexicon(article, texts.shown(texts.pieces(latest)).splitlines())
        self.deltas = Deltas(texts, self.lexicon)
        self.reverts = find_reverts(texts, tree, self.deltas)
        """The position of each reverted edit, and of the revision that reverted it."""
        passing = {end for at, by in self.reverts.items() if tree.on_mainstream[at] for end in (at, by)}
        self.scopes = divide(texts, tree, self.deltas, passing)
        self.sizes = [self.deltas.of(texts.edit(at)).size if texts.follows(at) else 0 for at in texts.positions]
        """Words that each edit changes in the text before it."""
