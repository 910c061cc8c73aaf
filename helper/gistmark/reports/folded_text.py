"""Summaries without the text that is folded, for a report that is made to be sent to others."""

from typing import TypeVar

from msgspec.structs import replace

from gistmark.history.changes.summary import ChangeSummary, MarkupChange, ReviewItem, SectionChanges, TextChange
from gistmark.history.summary import EditWar, HistorySummary, Label, Row, WarTurn

_Foldable = TypeVar("_Foldable", TextChange, SectionChanges, MarkupChange, ReviewItem)


def without_folded(summary: HistorySummary) -> HistorySummary:
    """What was folded keeps its place and its revision, so that the page can link to the diff."""
    return replace(
        summary,
        revisions=list(map(_row, summary.revisions)),
        scopes=[replace(scope, labels=_labels(scope.labels)) for scope in summary.scopes],
        runs=[replace(run, labels=_labels(run.labels)) for run in summary.runs],
        wars=list(map(_war, summary.wars)),
        vandalism=list(map(_war, summary.vandalism)),
    )


def changes_without_folded(summary: ChangeSummary) -> ChangeSummary:
    sections = [
        replace(
            _emptied(section, heading=""),
            changes=[_emptied(change, text="", before=None, parts=[], field=None) for change in section.changes],
        )
        for section in summary.sections
    ]
    return replace(
        summary,
        review=[_emptied(item, text="", replaces="", parts=[], field=None) for item in summary.review],
        sections=sections,
        markup=[_emptied(change, text="", before=None, parts=[]) for change in summary.markup],
    )


def _emptied(item: _Foldable, **empty: object) -> _Foldable:
    return replace(item, **empty) if item.folded else item


def _row(row: Row) -> Row:
    return replace(row, labels=_labels(row.labels), summary=None if row.summary_folded else row.summary)


def _labels(labels: list[Label]) -> list[Label]:
    return [
        replace(label, text="", replaces=None, focus=None, context=None) if label.folded else label for label in labels
    ]


def _war(war: EditWar) -> EditWar:
    war = replace(war, turns=list(map(_turn, war.turns)), settled=war.settled and _turn(war.settled))
    return replace(war, text="", rival=None) if war.folded else war


def _turn(turn: WarTurn) -> WarTurn:
    return replace(turn, summary=None) if turn.summary_folded else turn
