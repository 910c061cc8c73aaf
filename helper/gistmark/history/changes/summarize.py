"""From an article and a period to what changed and what to check."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from gistmark.history.article import Article, Revision
from gistmark.history.changes.layout import PageLayout
from gistmark.history.changes.marking import Comparison, join_sentences
from gistmark.history.changes.markup import ItemPair, PlacedItem
from gistmark.history.changes.net_change import NetChange
from gistmark.history.changes.pairing import Pair
from gistmark.history.changes.period import Period, cut_to_period
from gistmark.history.changes.review import ChangeToCheck, standing_candidates
from gistmark.history.changes.review_order import ReviewOrder
from gistmark.history.changes.summary import (
    ChangeKind,
    ChangeSummary,
    MarkupChange,
    PeriodRevision,
    ReviewItem,
    SectionChanges,
    TextChange,
)
from gistmark.history.changes.wikitext import changed_wikitext, near_changes
from gistmark.history.graph.revision_graph import RevisionGraph
from gistmark.history.labels.folding.folding import Folding

MOST_REVIEWED = 100  # More than anyone checks at one sitting.


def summarize_period(article: Article, period: Period) -> ChangeSummary:
    """Needs the texts that `Period.key_texts` names. Each further text of the period makes the credit more exact."""
    article, period = cut_to_period(article, period.with_shown_ends(article.revisions))
    revisions = article.revisions
    edits = revisions[period.base + 1 : period.end + 1]
    is_listed = not any(revision.after_gap for revision in edits)
    summary = ChangeSummary(
        title=article.title,
        index_url=article.index_url,
        base=_named(revisions, period.base) if period.base >= 0 else None,
        end=_named(revisions, period.end) if period.end >= 0 else None,
        edits=len(edits) if is_listed else None,
        complete=is_listed and all(revision.lines is not None or revision.hidden for revision in edits),
    )
    if edits:
        lists = _Lists(article, period)
        summary.sections, summary.markup, summary.review = lists.sections(), lists.markup(), lists.review()
        summary.moved = lists.layout.moved()
        named = set(_named_ids(summary))
        summary.revisions = [_named(revisions, at) for at, revision in enumerate(revisions) if revision.id in named]
    return summary


class _Lists:
    def __init__(self, article: Article, period: Period) -> None:
        graph = RevisionGraph(article)
        self._net = NetChange(graph.lineage, graph.deltas.meanings, *period)
        self._credit = self._net.credit
        self._folding = Folding(graph)
        self.layout = PageLayout(self._net)

    def sections(self) -> list[SectionChanges]:
        by_heading: dict[str, list[TextChange]] = {}
        before: Comparison | None = None
        for comparison in sorted(self._net.comparisons, key=lambda one: self.layout.position(one.pair)):
            changes = by_heading.setdefault(self.layout.section(comparison.pair), [])
            change = self._text_change(comparison)
            if before and changes and comparison.pair.follows(before.pair) and _alike(changes[-1], change):
                text = join_sentences([changes.pop().text, change.text])
                change = replace(change, text=text, parts=[replace(change.parts[0], text=text)])
            changes.append(change)
            before = comparison
        return [SectionChanges(heading, own, self._folding.folds(heading)) for heading, own in by_heading.items()]

    def markup(self) -> list[MarkupChange]:
        credited = [*zip(self._net.items, self._net.item_edits, strict=True), *changed_wikitext(self._net)]
        return [self._markup_change(pair, edits) for pair, edits in credited]

    def review(self) -> list[ReviewItem]:
        """Each edit is listed once, by its highest-ranked change."""
        ranked = ReviewOrder(self._net.lineage).ranked(list(standing_candidates(self._net)))
        by_edit = Counter(candidate.at for candidate in ranked if self._credit.is_exact(candidate.at))
        listed: set[int] = set()
        items: list[ReviewItem] = []
        for candidate in ranked:
            if candidate.at not in listed and len(items) < MOST_REVIEWED:
                items.append(self._review_item(candidate, others=max(by_edit[candidate.at] - 1, 0)))
            if candidate.at in by_edit:
                listed.add(candidate.at)
        return items

    def _text_change(self, comparison: Comparison) -> TextChange:
        pair, edits = comparison.pair, self._credit.of_comparison(comparison)
        field = self.layout.field(pair)
        return TextChange(
            kind=_kind(*pair),
            text=comparison.new.text or comparison.old.text,
            before=comparison.old.text if all(pair) else None,
            parts=comparison.marked(),
            field=field,
            minor=all(pair) and all(map(comparison.is_minor, comparison.replacements)),
            revisions=self._credit.revisions(edits),
            unread=self._credit.unread(edits),
            folded=self._folds(pair, field),
        )

    def _markup_change(self, pair: ItemPair, edits: set[int]) -> MarkupChange:
        old, new = (side and self.layout.named_reference(side, side is pair.new) for side in pair)
        pair = ItemPair(old, new)
        parts = Comparison(pair.as_statements(), self._net.meanings).marked()
        return MarkupChange(
            what=pair.shown.item.what,
            kind=_kind(old, new),
            text=pair.shown.text,
            before=old.text if old and new else None,
            parts=near_changes(parts) if pair.shown.item.what == "wikitext" else parts,
            revisions=self._credit.revisions(edits),
            unread=self._credit.unread(edits),
            folded=self._folds_item(old, self._net.base) or self._folds_item(new, max(edits, default=None)),
        )

    def _review_item(self, candidate: ChangeToCheck, others: int) -> ReviewItem:
        comparison, own = candidate.comparison, candidate.replacements
        reference = candidate.reference and self.layout.named_reference(candidate.reference, is_new=False)
        pair, layout = comparison.pair, self.layout if candidate.net is self._net else PageLayout(candidate.net)
        replaced = " … ".join(filter(None, (comparison.old.quote(one.old) for one in own)))
        field = layout.field(pair) if any(pair) else None
        section = layout.section_of_old(reference.line) if reference else layout.section(pair)
        return ReviewItem(
            revision=next(iter(self._credit.revisions([candidate.at])), None),
            unread=self._credit.unread([candidate.at]),
            text=" … ".join(filter(None, (comparison.new.quote(one.new) for one in own))),
            replaces=reference.text if reference else replaced,
            reasons=candidate.reasons,
            parts=comparison.marked(only=own) if all(pair) else comparison.marked(),
            section="…" if self._folding.folds(section) else section,
            field=field,
            others=others,
            folded=self._folds(pair, field) or self._folds_item(reference, self._net.base),
        )

    def _folds(self, pair: Pair, field: str | None) -> bool:
        return any(map(self._folding.folds, [field or "", *(statement.text for statement in chain(*pair))]))

    def _folds_item(self, placed: PlacedItem | None, at: int | None) -> bool:
        """A caption is judged as the value that it is, and wikitext also by the sentences in it.

        `at` is the edit that may have brought the item. If that was reverted, the rules are stricter.
        """
        if placed is None:
            return False
        shown = [one.text for one in placed.line.sentences] if placed.item.what == "wikitext" else [placed.caption]
        return self._folding.folds_aside(placed.text, at) or any(map(self._folding.folds, shown))


def _kind(old: object, new: object) -> ChangeKind:
    return "reworded" if old and new else "added" if new else "removed"


def _alike(one: TextChange, other: TextChange) -> bool:
    """Whether two neighbours are one passage that the same edits added or removed."""
    told = [(change.kind, change.revisions, change.unread, change.folded, change.field) for change in (one, other)]
    return told[0] == told[1] and one.kind != "reworded" and one.field is None


def _named(revisions: list[Revision], at: int) -> PeriodRevision:
    revision = revisions[at]
    previous = revisions[at - 1].id if at and not revision.after_gap else None
    return PeriodRevision(revision.id, previous, revision.time, revision.user)


def _named_ids(summary: ChangeSummary) -> Iterator[int]:
    changes = [*(change for section in summary.sections for change in section.changes), *summary.markup]
    yield from (id for change in changes for id in change.revisions)
    yield from (item.revision for item in summary.review if item.revision)
    for span in filter(None, [*(change.unread for change in changes), *(item.unread for item in summary.review)]):
        yield from (span.after, span.until)
