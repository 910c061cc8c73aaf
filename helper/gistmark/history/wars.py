"""Edit wars: one phrase that editors keep putting in and taking out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from gistmark.history.matching import Snapshot
from gistmark.history.summary import EditWar, Label, Row

_FEWEST_TURNS = 4  # In, out, in again, out again.
_TRUCE = timedelta(days=30)


class _Turn(NamedTuple):
    row: Row
    label: Label
    came: bool
    rival: str | None


def find_wars(rows: Sequence[Row], current: Snapshot | None) -> list[EditWar]:
    """Longest first. Phrases that came and went together are one war."""
    turns: dict[str, list[_Turn]] = defaultdict(list)
    blankings = {row.reverted_by for row in rows if row.kind == "blanking"}
    for row in rows:
        if row.kind != "blanking" and row.id not in blankings:
            for text, turn in _turns(row):
                turns[text].append(turn)

    bouts = [(text, bout) for text, own in turns.items() if len(own) >= _FEWEST_TURNS for bout in _bouts(own)]
    wars = []
    taken: set[int] = set()
    for text, bout in sorted(bouts, key=lambda it: -len(it[1])):
        revisions = {turn.row.id for turn in bout}
        if _is_war(bout) and 2 * len(revisions & taken) < len(revisions):
            taken |= revisions
            wars.append(_war(text, bout, current))
    return wars


def _turns(row: Row) -> list[tuple[str, _Turn]]:
    turns = []
    for label in row.labels:
        turns.append((label.text, _Turn(row, label, label.change == "added", label.replaces)))
        if label.replaces:
            turns.append((label.replaces, _Turn(row, label, False, label.text)))
    return turns


def _bouts(turns: list[_Turn]) -> list[list[_Turn]]:
    bouts = [[turns[0]]]
    for turn in turns[1:]:
        if datetime.fromisoformat(turn.row.time) - datetime.fromisoformat(bouts[-1][-1].row.time) > _TRUCE:
            bouts.append([])
        bouts[-1].append(turn)
    return bouts


def _is_war(bout: list[_Turn]) -> bool:
    came = sum(turn.came for turn in bout)
    return min(came, len(bout) - came) >= _FEWEST_TURNS // 2 and len({turn.row.user for turn in bout}) > 1


def _war(text: str, bout: list[_Turn], current: Snapshot | None) -> EditWar:
    rivals = Counter(turn.rival for turn in bout if turn.rival)
    rival = rivals.most_common(1)[0][0] if rivals else None
    came = sum(turn.came for turn in bout)
    return EditWar(
        text=text,
        rival=rival,
        stands=None if current is None else _stands(text, rival, bout[-1].came, current),
        came=came,
        went=len(bout) - came,
        revisions=list(dict.fromkeys(turn.row.id for turn in bout)),
        users=list(dict.fromkeys(turn.row.user for turn in bout if turn.row.user)),
        folded=any(turn.label.folded for turn in bout),
    )


def _stands(text: str, rival: str | None, came_last: bool, current: Snapshot) -> Literal["text", "rival", "neither"]:
    """Where the article has both wordings, the one that had the last word."""
    has_text = current.holds(text, in_field=False)
    has_rival = rival is not None and current.holds(rival, in_field=False)
    if has_text and (came_last or not has_rival):
        return "text"
    return "rival" if has_rival else "neither"
