"""Edit wars: one phrase that editors keep putting in and taking out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import groupby
from typing import Literal, NamedTuple

from gistmark.history.folding import Folder
from gistmark.history.matching import Snapshot
from gistmark.history.summary import EditWar, Label, Row
from gistmark.text.words import is_unspaced

_FEWEST_ROUNDS = 2  # In, out, in again, out again.
_TRUCE = timedelta(days=14)
_LEAST_SIMILARITY = 0.5  # Wiping most of a page, or mending that, contests no phrase.


class _Turn(NamedTuple):
    row: Row
    label: Label


def find_wars(rows: Sequence[Row], current: Snapshot | None, folder: Folder) -> list[EditWar]:
    """Longest first. Phrases that came and went together are one war."""
    turns: dict[frozenset[str | None], list[_Turn]] = defaultdict(list)
    for row in rows:
        if (row.similarity or 0) >= _LEAST_SIMILARITY:
            # A lone word is a heading or a name out of a whole section, and does not say what is at stake.
            for label in [own for own in row.labels if own.replaces or " " in own.text or is_unspaced(own.text)]:
                turns[frozenset((label.text, label.replaces))].append(_Turn(row, label))

    bouts = [bout for own in turns.values() if len(own) >= 2 * _FEWEST_ROUNDS for bout in _bouts(own)]
    wars = []
    taken: set[int] = set()
    for bout in sorted(bouts, key=len, reverse=True):
        revisions = {turn.row.id for turn in bout}
        if 2 * len(revisions & taken) < len(revisions) and (war := _war(bout, current, folder)):
            taken |= revisions
            wars.append(war)
    return sorted(wars, key=lambda war: -war.came - war.went)


def _bouts(turns: list[_Turn]) -> list[list[_Turn]]:
    bouts = [[turns[0]]]
    for turn in turns[1:]:
        if datetime.fromisoformat(turn.row.time) - datetime.fromisoformat(bouts[-1][-1].row.time) > _TRUCE:
            bouts.append([])
        bouts[-1].append(turn)
    return bouts


def _war(bout: list[_Turn], current: Snapshot | None, folder: Folder) -> EditWar | None:
    """None unless the phrase came and went repeatedly, at the hands of several editors."""
    text, rival = bout[0].label.text, bout[0].label.replaces
    # Two turns the same way are one change made in two places.
    came = [way for way, _ in groupby(label.text == text and label.change == "added" for _, label in bout)]
    users = Counter(row.user for row, _ in bout)
    if min(came.count(True), came.count(False)) < _FEWEST_ROUNDS or len(users) < 2:
        return None
    removers = [row.user for row, label in bout if label.change == "removed"]
    if not came[0] and len(set(removers)) == len(removers):  # Passers-by who each delete a section are no side.
        return None
    return EditWar(
        text=text,
        rival=rival,
        stands=None if current is None else _stands(text, rival, came[-1], current),
        came=came.count(True),
        went=came.count(False),
        revisions=list(dict.fromkeys(row.id for row, _ in bout)),
        users=[user for user, _ in users.most_common() if user],
        folded=any(label.folded for _, label in bout) and any(map(folder.doubts, filter(None, (text, rival)))),
    )


def _stands(text: str, rival: str | None, came_last: bool, current: Snapshot) -> Literal["text", "rival", "neither"]:
    """Where the article has both wordings, the one that had the last word."""
    has_text = current.holds(text, in_field=False)
    has_rival = rival is not None and current.holds(rival, in_field=False)
    if has_text and (came_last or not has_rival):
        return "text"
    return "rival" if has_rival else "neither"
