"""Looks up the origin of each word of a rendered page in the lineage."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby, takewhile
from typing import NamedTuple, TypedDict

from gistmark.errors import GistmarkError
from gistmark.history.aligner.page import align_page
from gistmark.history.analysis import Analysis
from gistmark.history.article_view.summary import (
    CreditedWords,
    PageAuthors,
    SelectionAuthors,
    Stretch,
    TextOrigin,
    WrittenSpan,
)
from gistmark.history.lineage.tracked import TrackedLine
from gistmark.history.overview.contests import contested_words


class _ShownWord(NamedTuple):
    block: int
    start: int
    end: int
    identity: int | None
    """Its word in the lineage. None for template output."""


class _Counts(TypedDict):
    complete: bool
    read: int
    total: int


class RenderedPage:
    """One revision, as the blocks of text that a reader sees."""

    def __init__(self, analysis: Analysis, revision: int, blocks: Sequence[str]) -> None:
        self._analysis = analysis
        self._lineage = analysis.graph.lineage
        self._blocks = blocks
        texts = self._lineage.texts
        at = next((at for at, each in enumerate(texts.revisions) if each.id == revision and texts.known[at]), None)
        if at is None:
            raise GistmarkError("not-found", "This revision has been hidden or deleted. Reload the page.")
        self._words = list(self._identify(self._lineage.lines(at)))

    def authors(self) -> PageAuthors:
        contested = contested_words(self._analysis.graph)

        def kind(word: _ShownWord) -> tuple[int, int | None, int]:
            if word.identity is None:
                return word.block, None, 0
            return word.block, self._lineage.origin(word.identity), contested.get(word.identity, 0)

        revisions = self._lineage.texts.revisions
        spans, origins = [], set()
        for (block, at, turns), group in groupby(self._words, kind):
            words = list(group)
            revision = None if at is None else revisions[at].id
            spans.append(WrittenSpan(block, words[0].start, words[-1].end, revision, len(words), turns))
            origins.add(at)
        listed = [self._origin(at) for at in sorted(at for at in origins if at is not None)]
        return PageAuthors(spans=spans, origins=listed, **self._counts())

    def who_wrote(self, selected: Sequence[Stretch]) -> SelectionAuthors:
        """A word counts if any of it is selected."""
        by_block = {stretch.block: stretch for stretch in selected}
        words = [
            word
            for word in self._words
            if (stretch := by_block.get(word.block)) and word.start < stretch.end and word.end > stretch.start
        ]
        identities = [word.identity for word in words if word.identity is not None]
        from_templates = len(words) - len(identities)
        if not identities:
            return SelectionAuthors(first=None, template_words=from_templates, **self._counts())
        lineage = self._lineage
        credit = lineage.credit(identities)
        older = sorted({at for at in map(lineage.origin, lineage.telling(identities)) if at < credit.first})
        quotes = self._quotes(words)
        return SelectionAuthors(
            first=self._origin(credit.first),
            older=[CreditedWords(self._origin(at), quotes[at]) for at in older],
            reworded=[CreditedWords(self._origin(at), quotes[at]) for at in credit.reworded],
            wars=self._analysis.wars.over(identities),
            template_words=from_templates,
            **self._counts(),
        )

    def _identify(self, lines: Sequence[TrackedLine]) -> Iterator[_ShownWord]:
        texts = ["\n".join(sentence.text for sentence in line.sentences) for line in lines]
        starts = [list(self._word_starts(line)) for line in lines]
        identities = [[word for sentence in line.sentences for word in sentence.words] for line in lines]
        for block, aligned in enumerate(align_page(self._blocks, texts)):
            units = _utf16_offsets(self._blocks[block])
            last, last_place = None, None
            for start, end, source in aligned:
                place = source and (source[0], bisect_right(starts[source[0]], source[1]) - 1)
                if last and place and place == last_place:  # The aligner splits words such as "isn't" and "19th".
                    last = last._replace(end=units(end))
                    continue
                if last:
                    yield last
                identity = identities[place[0]][place[1]] if place and place[1] >= 0 else None
                last, last_place = _ShownWord(block, units(start), units(end), identity), place
            if last:
                yield last

    def _word_starts(self, line: TrackedLine) -> Iterator[int]:
        offset = 0
        for sentence in line.sentences:
            yield from (offset + start for start, _ in self._lineage.spans(sentence))
            offset += len(sentence.text) + 1

    def _quotes(self, words: list[_ShownWord]) -> dict[int, str]:
        """By position, the words that each revision wrote."""

        def origin(word: _ShownWord) -> tuple[int, int | None]:
            return word.block, None if word.identity is None else self._lineage.origin(word.identity)

        runs: dict[int, list[str]] = {}
        for (block, at), group in groupby(words, origin):
            if at is not None:
                run = list(group)
                units = self._blocks[block].encode("utf-16-le")
                runs.setdefault(at, []).append(units[2 * run[0].start : 2 * run[-1].end].decode("utf-16-le"))
        return {at: " … ".join(own) for at, own in runs.items()}

    def _origin(self, at: int) -> TextOrigin:
        revisions = self._lineage.texts.revisions
        revision, unknown = revisions[at], self._unknown_before(at)
        if unknown or revision.after_gap:
            is_hidden = bool(unknown) and all(revisions[other].hidden for other in unknown)
            return TextOrigin(
                revision=revision.id,
                time=revision.time,
                certainty="hidden" if is_hidden else "unread",
                earliest=self._lineage.earliest_time(min(unknown, default=at)),
            )
        row = self._analysis.rows[at]
        summary = None if row.summary_folded else row.summary
        return TextOrigin(
            revision=revision.id, time=revision.time, certainty="sure", user=revision.user, summary=summary
        )

    def _unknown_before(self, at: int) -> list[int]:
        """The positions since the last known text. A blanked page does not count, as the next edit restores it."""
        known, blanking = self._lineage.texts.known, self._analysis.graph.tree.blanking
        since = takewhile(lambda other: not known[other] or blanking[other], reversed(range(at)))
        return [other for other in since if not known[other]]

    def _counts(self) -> _Counts:
        texts = self._lineage.texts
        return _Counts(complete=texts.complete, read=len(self._lineage.read), total=len(texts.revisions))


def _utf16_offsets(text: str) -> Callable[[int], int]:
    if max(text, default="") <= "\uffff":
        return int
    return list(accumulate((1 + (character > "\uffff") for character in text), initial=0)).__getitem__
