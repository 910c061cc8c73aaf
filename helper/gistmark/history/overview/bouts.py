"""Finds the fights among a word's additions and removals, and tells disputes from repeated vandalism."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from gistmark.history.graph.revision_graph import RevisionGraph
from gistmark.history.labels.folding.trust import is_anonymous
from gistmark.text.words import split

FEWEST_TURNS = 4
"""In, out, in again, out again."""

# Chosen by reading the wars of real histories. Times are in seconds.
_TRUCE = 14 * 86_400
_SITTING = 3_600
_SAME_WORDS = 0.5  # Two edits are about the same text if they share this much of all that they change.
_LASTING_EDITS = 2  # These make an editor of the article.
_WORDS_OF_A_REASON = 4
_SECTION = 400  # Characters.

_KEPT_EDITS = 256  # Bounds the memory for their words.

# What MediaWiki and patrollers' tools write into a summary by themselves, in English or up to their last link.
_AUTOMATIC = re.compile(
    r"/\*.*?\*/|←.*|^Revert\w* .{0,20}edits? by.*|.*\]\]\)?|^Undid revision.*?\)"
    r"|^(?:Replac|Blank)\w+ (?:the|page|con).*"
)
# Rollback is kept for vandalism: https://en.wikipedia.org/wiki/Wikipedia:Rollback
_CALLS_IT_VANDALISM = re.compile(r"vandal|spam|\brv ?v\b|^\W*(?:\S+\|)?Reverted\W* (?:\d+ )?edits? by", re.IGNORECASE)


class Turn(NamedTuple):
    at: int
    came: bool


class Bouts:
    def __init__(self, graph: RevisionGraph) -> None:
        self._graph = graph
        self._users = [revision.user for revision in graph.texts.revisions]
        summaries = [revision.summary or "" for revision in graph.texts.revisions]
        self._seconds = graph.lineage.seconds
        self._changed = lru_cache(_KEPT_EDITS)(lambda at: frozenset().union(*graph.lineage.edited_words(at)))
        self._are_alike = cache(self._change_same_words)
        self._gives_reason = cache(lambda at: len(split(_AUTOMATIC.sub("", summaries[at]))) >= _WORDS_OF_A_REASON)
        self._accuses = cache(lambda at: bool(_CALLS_IT_VANDALISM.search(summaries[at])))
        self._adds = cache(lambda at: bool(graph.lineage.edited_words(at)[1]))
        self._judged = cache(self._judge)
        self._reverted = graph.reverts.reverted
        lasting = Counter(self._users[at] for at in graph.tree.mainstream if at not in graph.reverts.undone_by)
        self._regulars = {
            user for user, edits in lasting.items() if user and edits >= _LASTING_EDITS and not is_anonymous(user)
        }

    def wanton_deletions(self) -> set[int]:
        """Edits that blanked the page, or in which a newcomer cut a section without a summary; and their reverts."""
        graph, sizes = self._graph, self._graph.tree.sizes
        deletions = [
            at
            for at in graph.reverts.undone_by
            if graph.tree.blanking[at]
            or ((sizes[at - 1] or 0) - (sizes[at] or 0) > _SECTION and at in self._reverted and self._is_stranger(at))
        ]
        return {*deletions, *map(graph.reverts.undone_by.__getitem__, deletions)}

    def _is_stranger(self, at: int) -> bool:
        return self._users[at] not in self._regulars and not self._gives_reason(at)

    def of(self, turns: tuple[Turn, ...]) -> Iterator[tuple[tuple[Turn, ...], bool]]:
        """Each fight among a word's turns, and whether it was a dispute."""
        for stretch in self._without_pause(turns):
            yield from self._judged(stretch)

    def _without_pause(self, turns: Sequence[Turn]) -> list[tuple[Turn, ...]]:
        pauses = [
            number
            for number, (last, turn) in enumerate(pairwise(turns), 1)
            if self._seconds[turn.at] - self._seconds[last.at] > _TRUCE or turn.came == last.came
        ]
        ranges = pairwise([0, *pauses, len(turns)])
        return [tuple(turns[start:end]) for start, end in ranges if end - start >= FEWEST_TURNS]

    def _judge(self, stretch: tuple[Turn, ...]) -> list[tuple[tuple[Turn, ...], bool]]:
        judged = []
        for bout in filter(self._is_fought, self._without_pause(self._without_passers_by(stretch))):
            last = bout[-1]
            winning = last.came != (last.at in self._reverted)
            winners, losers = ([turn.at for turn in bout if turn.came == came] for came in (winning, not winning))
            is_brief = self._seconds[bout[-1].at] - self._seconds[bout[0].at] < _SITTING
            if self._argues(losers, winners, is_brief):
                judged.append((bout, True))
            elif self._insists(losers, bout) and not (is_brief and len(losers) == 2):  # One repeat is too few.
                judged.append((bout, False))
        return judged

    def _without_passers_by(self, turns: Sequence[Turn]) -> list[Turn]:
        """Drops self-reverts, and undone edits that touched the words by chance, each with its pair."""
        own_turns = Counter(self._users[turn.at] for turn in turns)
        kept: list[Turn] = []
        for number, turn in enumerate(turns):
            if kept and kept[-1].came != turn.came:
                last, user = kept[-1].at, self._users[kept[-1].at]
                is_own = user is not None and user == self._users[turn.at] and number < len(turns) - 1
                is_passing = own_turns[user] == 1 and self._graph.reverts.undone_by.get(last) == turn.at
                neighbours = kept[-2:-1] or turns[number + 1 : number + 2]
                if is_own or (is_passing and not any(self._are_alike(other.at, last) for other in neighbours)):
                    kept.pop()
                    continue
            kept.append(turn)
        return kept

    def _is_fought(self, bout: tuple[Turn, ...]) -> bool:
        """Whether the turns answer each other: they change the same text, or the same editors keep making them."""
        users = [self._users[turn.at] for turn in bout]
        if len(set(users)) < 2:
            return False
        persistent_sides = sum(len(set(side)) < len(side) for side in (users[::2], users[1::2]))
        answers = (
            turn
            for last, turn in pairwise(bout)
            if self._users[last.at] != self._users[turn.at] and self._are_alike(last.at, turn.at)
        )
        needed = FEWEST_TURNS - 1 - persistent_sides
        return len(list(islice(answers, needed))) == needed

    def _argues(self, side: list[int], others: list[int], is_brief: bool) -> bool:
        """Whether half of a side's edits look like good faith, by who made them and what both sides said."""
        is_doubted = is_brief or 2 * sum(map(self._accuses, others)) >= len(others)
        is_answered = any(map(self._gives_reason, others))
        turns_of = Counter(self._users[at] for at in side)

        def is_earnest(at: int) -> bool:
            user = self._users[at]
            has_account = user is not None and not is_anonymous(user)
            if user in self._regulars or (self._gives_reason(at) and (has_account or not is_doubted)):
                return True
            is_passer_by = turns_of[user] == 1 and not self._adds(at)
            return (has_account or is_answered) and not is_doubted and not is_passer_by

        return 2 * sum(map(is_earnest, side)) >= len(side)

    def _insists(self, side: list[int], bout: tuple[Turn, ...]) -> bool:
        """Whether a side repeated its change. Separate people who each delete something once do not count."""
        adds = any(turn.came for turn in bout if turn.at == side[0])
        return any(
            self._are_alike(first, second) and (adds or self._users[first] == self._users[second])
            for first, second in pairwise(side)
        )

    def _change_same_words(self, one: int, other: int) -> bool:
        first, second = self._changed(one), self._changed(other)
        shared = len(first & second)
        return shared >= _SAME_WORDS * (len(first) + len(second) - shared)
