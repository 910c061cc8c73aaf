"""Checks on what a caller asks of a history: the method, the phrase and the period."""

import re
from bisect import bisect_left, bisect_right
from calendar import monthrange
from datetime import UTC, date, datetime
from typing import NamedTuple

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.history.article import Article, Revision
from gistmark.history.changes.period import Period
from gistmark.history.methods import METHODS

Moment = int | str | date
"""A revision id, or a year, month, day or time."""


class Bound(NamedTuple):
    revision: int | None
    time: str | None
    """The beginning of an ISO 8601 time in UTC: "2008-02" is all of that month."""
    typed: bool = False
    """Typed digits may be a year or an id. An integer is an id if the article has it."""

    def full_time(self, *, at_end: bool) -> str | None:
        """The first or the last second of the time."""
        time = self.time
        if time and at_end and len(time) == len("2008-02"):
            time += f"-{monthrange(int(time[:4]), int(time[5:]))[1]}"
        return time and time + ("0000-12-31T23:59:59Z" if at_end else "0000-01-01T00:00:00Z")[len(time) :]


def check_method(method: str) -> None:
    if method not in METHODS:
        raise GistmarkError("bad-input", f"There is no method {method!r}. Choose from {', '.join(METHODS)}.")


def check_phrase(phrase: str) -> None:
    if not phrase.strip():
        raise GistmarkError("bad-input", "Give a phrase to find.")
    limits.PHRASE_LENGTH.check(len(phrase), "The phrase")


def parse_period(start: Moment | None, end: Moment | None) -> tuple[Bound | None, Bound | None]:
    return None if start is None else _parse(start), None if end is None else _parse(end)


def period_ids(article: Article, start: Bound | None, end: Bound | None) -> tuple[int | None, int | None]:
    """The first and the last revision of the period, or None at an open end."""
    base, last = period_positions(article, start, end)
    if base == last:
        raise _bad_period(article, "holds no revision")
    return article.revisions[base + 1].id if start else None, article.revisions[last].id if end else None


def period_positions(article: Article, start: Bound | None, end: Bound | None) -> Period:
    """A period between dates may hold no edit."""
    places = {revision.id: place for place, revision in enumerate(article.revisions)}
    first = _place(article, places, start, at_end=False) if start else 0
    last = _place(article, places, end, at_end=True) if end else len(article.revisions) - 1
    if first > last and start and end:
        by_ids = start.revision in places and end.revision in places
        by_times = start.time and end.time and start.time[: len(end.time)] > end.time[: len(start.time)]
        if by_ids or by_times or first > last + 1:
            raise _bad_period(article, "ends before it starts")
    return Period(first - 1, last)


def _bad_period(article: Article, problem: str) -> GistmarkError:
    first, last = article.revisions[0], article.revisions[-1]
    span = f" The history of {article.title} runs from {first.time[:10]} to {last.time[:10]}."
    return GistmarkError("bad-input", f"The period {problem}.{'' if first.after_gap else span}")


def _parse(moment: Moment) -> Bound:
    written = str(moment).strip()
    if re.fullmatch(r"r?[0-9]{1,18}", written):
        year = written if re.fullmatch(r"(19|20)[0-9]{2}", written) else None
        return Bound(int(written.lstrip("r")), year, typed=isinstance(moment, str))
    try:
        if day := re.fullmatch(r"([0-9]{4})[-/]([0-9]{1,2})(?:[-/]([0-9]{1,2}))?", written):
            full = date(int(day[1]), int(day[2]), int(day[3] or 1)).isoformat()
            return Bound(None, full if day[3] else full[:7])
        time = datetime.fromisoformat(written)
        time = time.astimezone(UTC) if time.tzinfo else time
    except (ValueError, OverflowError) as error:
        raise GistmarkError(
            "bad-input", f"{written!r} is neither a revision id nor a date such as 2008-02 or 2008-02-17."
        ) from error
    to_the_second = re.search(r"[T ][0-9]{2}:[0-9]{2}:", written)
    return Bound(None, time.replace(tzinfo=None).isoformat(timespec="seconds" if to_the_second else "minutes"))


def _place(article: Article, places: dict[int, int], bound: Bound, *, at_end: bool) -> int:
    revisions = article.revisions
    if bound.revision in places:
        if bound.typed and bound.time and revisions[0].time[:4] <= bound.time <= revisions[-1].time[:4]:
            year = bound.time
            raise GistmarkError(
                "bad-input",
                f"{year} is both a year and a revision of {article.title}. "
                f"Write {year}-{'12' if at_end else '01'} for the year, or r{year} for the revision.",
            )
        return places[bound.revision]
    if bound.time is None:
        day = re.fullmatch(r"(20[0-9]{2})([01][0-9])([0-3][0-9])", str(bound.revision))
        advice = f" A date is written {'-'.join(day.groups())}." if day else ""
        raise GistmarkError("not-found", f"{article.title} has no revision {bound.revision}.{advice}")
    time = bound.time

    def beginning(revision: Revision) -> str:
        return revision.time[: len(time)]

    if at_end:
        return bisect_right(revisions, time, key=beginning) - 1
    return bisect_left(revisions, time, key=beginning)
