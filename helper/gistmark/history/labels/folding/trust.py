"""Signs of good faith in an edit: who made it, and whether it cites or links."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import filterfalse

from gistmark.history.article import SECTION_MARK
from gistmark.history.graph.revision_graph import RevisionGraph
from gistmark.history.labels.folding.kept import KeptText
from gistmark.history.text.texts import LineChange

_LASTING_EDITS = 2  # One accepted edit could be chance.
_ANONYMOUS = re.compile(r"[\d.x]+|[\dA-Fa-f]*:[\dA-Fa-f:]+|~.*")  # An address, or a temporary account.
_EXTERNAL_LINK = re.compile(r"\[(?:https?:)?//[^\s\]]++ ([^\]]++)\]")


class EditTrust:
    """Edits are addressed by position. One whose parent is unread shows no good faith."""

    def __init__(self, graph: RevisionGraph, kept: KeptText) -> None:
        self._graph = graph
        self._texts = texts = graph.texts
        authors = {sentence.turns[0] for sentence in kept.accepted}
        lasting = Counter(texts.revisions[at].user for at in authors if texts.follows(at))
        self._regulars = {
            user for user, edits in lasting.items() if user and edits >= _LASTING_EDITS and not is_anonymous(user)
        }
        self._references = cache(lambda line: texts.source(line).count("</ref>"))
        self._outside_links = cache(lambda line: tuple(_EXTERNAL_LINK.findall(texts.source(line))))
        self._cited_texts = cache(self._cited_texts_of)
        self.new_links = cache(self._new_links)

    def is_reverted(self, at: int) -> bool:
        return at in self._graph.reverts.undone_by

    def is_by_regular(self, at: int) -> bool:
        """A regular has an account and accepted sentences. Undoing one's own edit marks it as a test."""
        revisions, undoing = self._texts.revisions, self._graph.reverts.undone_by.get(at)
        is_trial = undoing is not None and revisions[undoing].user == revisions[at].user
        return self._texts.follows(at) and revisions[at].user in self._regulars and not is_trial

    def is_unexplained(self, turns: Sequence[int]) -> bool:
        """Whether some words came with no edit summary, and it is known when they came and went."""
        is_known = len(turns) % 2 == 0 and all(map(self._texts.follows, turns))
        return is_known and not SECTION_MARK.sub("", self._texts.revisions[turns[0]].summary or "").strip()

    def cites(self, at: int, sentence: str) -> bool:
        """Whether an edit added a reference, and the sentence stands on a line with one."""
        return any(sentence in text for text in self._cited_texts(at))

    def _cited_texts_of(self, at: int) -> Sequence[str]:
        if not self._texts.follows(at):
            return ()
        edit, references = self._texts.edit(at), self._references
        if sum(map(references, edit.added)) <= sum(map(references, edit.removed)):
            return ()
        return [self._texts.passage(line).text for line in edit.added if references(line)]

    def _new_links(self, at: int) -> tuple[Sequence[str], Sequence[str]]:
        """What an edit's new links read: those to other pages, and those to other sites."""
        if not self._texts.follows(at):
            return (), ()
        edit = self._texts.edit(at)
        inner = filterfalse(self._graph.language.is_title, _new_in(edit, self._texts.linked))
        return tuple(inner), tuple([link.replace("''", "").strip() for link in _new_in(edit, self._outside_links)])


def _new_in(edit: LineChange, links_of: Callable[[int], Iterable[str]]) -> set[str]:
    added = set().union(*map(links_of, edit.added))
    return added and added.difference(*map(links_of, edit.removed))


def is_anonymous(user: str) -> bool:
    return _ANONYMOUS.fullmatch(user) is not None
