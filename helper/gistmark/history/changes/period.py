"""Which revisions a period's changes are worked out from. A job can ask this before it has read any text."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from gistmark.history.article import ACCEPTED_AFTER, Article, Revision

EARLIER_REVISIONS = 500
"""How far back an editor's earlier edits are counted. One request lists so many."""


class Period(NamedTuple):
    """Positions in an article. The edits are those after `base`, up to and including `end`; -1 is the empty page."""

    base: int
    end: int

    def with_shown_ends(self, revisions: Sequence[Revision]) -> "Period":
        """An end whose text is hidden moves back to the last text that is not."""
        return Period(*(_last_shown(revisions, at) for at in self))

    def key_texts(self, revisions: Sequence[Revision]) -> list[int]:
        """The two ends, the current text, and the texts a month before and a month after the period.

        The current text shows which changes still stand. The other two show which words lasted, and so need no folding.
        """
        last = len(revisions) - 1
        wanted = [self.end, self.base, last, min(_place_at(revisions, self.end, ACCEPTED_AFTER) + 1, last)]
        if self.base > 0:
            wanted.append(max(_place_at(revisions, self.base, -ACCEPTED_AFTER), self.base - EARLIER_REVISIONS, 0))
        return [at for at in dict.fromkeys(_last_shown(revisions, at) for at in wanted) if at >= 0]


def cut_to_period(article: Article, period: Period) -> tuple[Article, Period]:
    """The article without the texts that the period does not need, so that the work follows the period's length."""
    revisions = article.revisions
    key_texts = period.key_texts(revisions)
    kept = sorted({*range(max(period.base - EARLIER_REVISIONS, 0), period.end + 1), *key_texts})
    cut = [
        replace(
            revisions[at],
            lines=revisions[at].lines if period.base < at <= period.end or at in key_texts else None,
            after_gap=revisions[at].after_gap or at > before + 1,
        )
        for before, at in zip([-1, *kept], kept, strict=False)
    ]
    return replace(article, revisions=cut), Period(*(bisect_right(kept, at) - 1 for at in period))


def _place_at(revisions: Sequence[Revision], at: int, offset: timedelta) -> int:
    """The last revision up to some time before or after another."""
    time = f"{datetime.fromisoformat(revisions[at].time) + offset:%Y-%m-%dT%H:%M:%SZ}"
    return bisect_right(revisions, time, key=lambda revision: revision.time) - 1


def _last_shown(revisions: Sequence[Revision], at: int) -> int:
    while at >= 0 and revisions[at].hidden:
        at -= 1
    return at
