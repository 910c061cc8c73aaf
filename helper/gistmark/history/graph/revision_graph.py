"""What every method starts from: the texts, their lineage and tree, the deltas, the reverts and the scopes."""

from gistmark.history.article import Article
from gistmark.history.graph.reverts import Reverts
from gistmark.history.graph.scopes import divide
from gistmark.history.graph.tree import Tree
from gistmark.history.lineage.lineage import Lineage, language_of
from gistmark.history.text.deltas import Deltas
from gistmark.history.text.texts import Texts


class RevisionGraph:
    def __init__(self, article: Article) -> None:
        self.texts = texts = Texts(article)
        self.language = language_of(article, texts)
        self.lineage = Lineage(texts, self.language)
        self.tree = tree = Tree(self.lineage)
        self.deltas = Deltas(texts, self.language)
        self.reverts = reverts = Reverts(self.lineage, tree)
        passing = {end for at, by in reverts.reverted.items() if tree.on_mainstream[at] for end in (at, by)}
        self.scopes = divide(texts, tree, self.deltas, passing)
        self.sizes = [self.deltas.of(texts.edit(at)).size if texts.follows(at) else 0 for at in texts.positions]
        """Words that each edit changes in the text before it."""
