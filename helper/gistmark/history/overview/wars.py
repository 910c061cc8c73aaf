"""Edit wars: one phrase that editors keep putting in and taking out."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import groupby
from typing import Literal, NamedTuple

from gistmark.history.labels.folding.rules import FoldingRules
from gistmark.history.summary import EditWar, Label, Row
from gistmark.history.text.matching import PhraseIndex
from gistmark.text.words import is_unspaced

# Chosen by reading the wars of real histories.
_FEWEST_ROUNDS = 2  # In, out, in again, out again.
_TRUCE = timedelta(days=14)
_LEAST_SIMILARITY = 0.5  # Wiping most of a page, or mending that, contests no phrase.
_WORDS_OF_A_SECTION = 50
_SITTING = timedelta(hours=1)
# What the buttons of MediaWiki's editor insert, which passers-by leave behind.
_PLACEHOLDER = re.compile(r"(?:Bold|Italic|Head(?:line|ing)|Su(?:per|b)script|formatted) text|Link title")


class _Turn(NamedTuple):
    row: Row
    label: Label
    words: int
    """How many the whole edit changes."""

    @property
    def time(self) -> datetime:
        return datetime.fromisoformat(self.row.time)


def find_wars(
    rows: Sequence[Row], sizes: Sequence[int], current: PhraseIndex | None, folding: FoldingRules
) -> list[EditWar]:
    """Longest first, and folded ones last. Phrases that came and went together are one war."""
    turns: dict[frozenset[str | None], list[_Turn]] = defaultdict(list)
    for row, words in zip(rows, sizes, strict=True):
        if (row.similarity or 0) >= _LEAST_SIMILARITY:
            for label in filter(_can_be_contested, row.labels):
                turns[frozenset((label.text, label.replaces))].append(_Turn(row, label, words))

    contests = [
        [turn for bout in _bouts(own) if _is_fought(bout) for turn in bout]
        for own in turns.values()
        if len(own) >= 2 * _FEWEST_ROUNDS
    ]
    wars = []
    taken: set[int] = set()
    for contest in sorted(contests, key=len, reverse=True):
        revisions = {turn.row.id for turn in contest}
        if 2 * len(revisions & taken) < len(revisions):
            taken |= revisions
            wars.append(_war(contest, current, folding))
    return sorted(wars, key=lambda war: (war.folded, -war.came - war.went))


def _can_be_contested(label: Label) -> bool:
    """A lone word is a heading or a name out of a whole section, and does not say what is at stake."""
    is_phrase = label.replaces or " " in label.text or is_unspaced(label.text)
    return bool(is_phrase) and not _PLACEHOLDER.search(label.text)


def _bouts(turns: list[_Turn]) -> list[list[_Turn]]:
    bouts = [[turns[0]]]
    for turn in turns[1:]:
        if turn.time - bouts[-1][-1].time > _TRUCE:
            bouts.append([])
        bouts[-1].append(turn)
    return bouts


def _comings(turns: list[_Turn]) -> list[bool]:
    """Whether the first turn's phrase came or went, each time. Two turns the same way are one change in two places."""
    text = turns[0].label.text
    return [way for way, _ in groupby(turn.label.text == text and turn.label.change == "added" for turn in turns)]


def _is_fought(bout: list[_Turn]) -> bool:
    """Whether a phrase came and went repeatedly, at the hands of several editors."""
    came = _comings(bout)
    rounds = min(came.count(True), came.count(False))
    if rounds < _FEWEST_ROUNDS or len({turn.row.user for turn in bout}) < 2:
        return False
    first_turn = bout[0]
    if (rounds == _FEWEST_ROUNDS or first_turn.label.folded) and bout[-1].time - first_turn.time < _SITTING:
        return False  # A vandal tried again, and gave up.
    if first_turn.label.replaces or (came[0] and first_turn.row.restores is None):
        return True
    # Passers-by who each delete something are no side, and nor is one who wipes sections in a single sitting.
    removals = [turn for turn in bout if turn.label.change == "removed"]
    first = {turn.row.user: turn for turn in reversed(removals)}
    again = [turn for turn in removals if turn is not first[turn.row.user]]
    return any(turn.words <= _WORDS_OF_A_SECTION or turn.time - first[turn.row.user].time > _SITTING for turn in again)


def _war(turns: list[_Turn], current: PhraseIndex | None, folding: FoldingRules) -> EditWar:
    text, rival = turns[0].label.text, turns[0].label.replaces
    came = _comings(turns)
    users = Counter(turn.row.user for turn in turns)
    return EditWar(
        text=text,
        rival=rival,
        stands=None if current is None else _stands(text, rival, came[-1], current),
        came=came.count(True),
        went=came.count(False),
        revisions=list(dict.fromkeys(turn.row.id for turn in turns)),
        users=[user for user, _ in users.most_common() if user],
        folded=any(turn.label.folded for turn in turns) and any(map(folding.doubts, filter(None, (text, rival)))),
    )


def _stands(text: str, rival: str | None, came_last: bool, current: PhraseIndex) -> Literal["text", "rival", "neither"]:
    """Where the article has both wordings, the one that had the last word."""
    has_text = current.holds(text, in_field=False)
    has_rival = rival is not None and current.holds(rival, in_field=False)
    if has_text and (came_last or not has_rival):
        return "text"
    return "rival" if has_rival else "neither"
