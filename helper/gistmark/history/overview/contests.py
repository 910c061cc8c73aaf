"""Words that several editors removed and put back. This needs no labels, so it is cheap for the article view."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from gistmark.history.graph.revision_graph import RevisionGraph
from gistmark.history.overview.bouts import FEWEST_TURNS, Bouts, Turn

# Chosen by reading the wars of real histories.
_WIPED = 0.5  # An edit that removes or restores this share of a page is ignored.
_RIVAL = 0.7  # The share of turns at which a rival wording must go the other way.

# Placeholder text from the buttons of MediaWiki's editor, which unrelated visitors often leave behind.
_PLACEHOLDERS = re.compile(r"(?:(?:(?:bold|italic|head(?:line|ing)|su(?:per|b)script) text|link title) ?)+")


@dataclass(eq=False)
class Contest:
    words: list[int]
    """Those that came and went at every turn."""
    turns: list[Turn]
    is_dispute: bool
    rivals: list[int] = field(default_factory=list)
    """Words that went at most turns where these came, and came where they went."""
    others: list[int] = field(default_factory=list)
    """More words that most of the same edits changed."""

    @property
    def all_words(self) -> list[int]:
        return self.words + self.rivals + self.others


def contested_words(graph: RevisionGraph) -> dict[int, int]:
    """Each word that was disputed, with the number of turns in the longest dispute over it."""
    disputes = [contest for contest in reversed(find_contests(graph)) if contest.is_dispute]
    return {word: len(dispute.turns) for dispute in disputes for word in dispute.all_words}


def find_contests(graph: RevisionGraph) -> list[Contest]:
    """Longest first. Words that came and went in mostly the same edits are one contest."""
    bouts = Bouts(graph)
    alike: dict[tuple[tuple[Turn, ...], bool], list[int]] = defaultdict(list)
    for turns, words in _words_by_turns(graph, bouts).items():
        fought: dict[bool, list[Turn]] = defaultdict(list)
        for bout, is_dispute in bouts.of(turns):
            fought[is_dispute] += bout
        for is_dispute, own in fought.items():
            alike[_with_turns_between(own, turns), is_dispute] += words

    stop_words, key = graph.language.stop_words, graph.lineage.key
    found = [Contest(sorted(words), list(turns), is_dispute) for (turns, is_dispute), words in alike.items()]
    found = [contest for contest in found if not _PLACEHOLDERS.fullmatch(" ".join(map(key, contest.words)))]
    # Of two rival wordings, the one that the first turn added names the contest.
    found.sort(key=lambda it: (stop_words.issuperset(map(key, it.words)), -len(it.turns), not it.turns[0].came))
    return sorted(_merged(found), key=lambda contest: -len(contest.turns))


def _words_by_turns(graph: RevisionGraph, bouts: Bouts) -> dict[tuple[Turn, ...], list[int]]:
    lineage, sizes, deletions = graph.lineage, graph.tree.sizes, bouts.wanton_deletions()
    edits = []
    for at in filter(graph.texts.follows, graph.texts.positions[1:]):
        smaller, larger = sorted((sizes[at - 1] or 0, sizes[at] or 0))
        if smaller >= _WIPED * larger and at not in deletions:
            edits.append(at)
    companions = lineage.companions()
    watched = set(companions)
    turns: dict[int, list[Turn]] = defaultdict(list)
    for at in edits:
        for came, words in enumerate(lineage.edited_words(at)):
            if changed := watched.intersection(words):
                turn = Turn(at, bool(came))
                for word in sorted(changed):
                    turns[word].append(turn)
    grouped: dict[tuple[Turn, ...], list[int]] = defaultdict(list)
    for word, own in turns.items():
        if len(own) >= FEWEST_TURNS:
            grouped[tuple(own)] += companions[word]
    return grouped


def _with_turns_between(fought: list[Turn], turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
    """Where a bout opens the way that the last one closed, the quiet edit between them counts too."""
    between = [turns[turns.index(turn) - 1] for last, turn in pairwise(fought) if last.came == turn.came]
    return tuple(sorted({*fought, *between}))


def _merged(contests: list[Contest]) -> list[Contest]:
    kept: list[Contest] = []
    by_position: dict[int, list[int]] = defaultdict(list)
    for contest in contests:
        shared = Counter(number for turn in contest.turns for number in by_position[turn.at])
        number, count = max(shared.items(), key=lambda pair: pair[1], default=(0, 0))
        if 2 * count < len(contest.turns):
            for turn in contest.turns:
                by_position[turn.at].append(len(kept))
            kept.append(contest)
        elif contest.is_dispute == kept[number].is_dispute:
            host = kept[number]
            opposed = len({Turn(at, not came) for at, came in contest.turns}.intersection(host.turns))
            (host.rivals if opposed >= _RIVAL * len(host.turns) else host.others).extend(contest.words)
    return kept
