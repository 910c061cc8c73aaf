"""What an edit adds and removes, in words and facts. Text that only moved is in neither."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain

import msgspec
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Indel

from gistmark.history.text.facts import FactChange, changed_facts
from gistmark.history.text.language import ArticleLanguage, Words
from gistmark.history.text.meaning import FactKind, Meanings
from gistmark.history.text.minor import is_minor
from gistmark.history.text.texts import LineChange, Texts, cancel

LONGEST_REPLACEMENT = 6
"""Up to so many words in place of others can be shown as old → new."""

# Chosen by reading the edits of English articles.
_SAME_SENTENCE = 55  # Per cent of characters in common. Unrelated sentences share about 40.
_SURELY_SAME = 85
_OPENING = 20
_COMPARISONS = 400  # In an edit of many sentences, an earlier wording is looked for only near the same place.
_NEAR = 6
_LONGEST_PAIRED = 3_000
_BRIDGE = 2  # Up to this many equal words between two changes match by chance, as "of the" does.
_MOVED = 4  # So many words in a row on both sides have moved.

_Step = tuple[int, int, int, int]
"""A range of the old words, and the range of new words in their place."""


class Fragment(msgspec.Struct, gc=False, eq=False):
    """Words `start` to `end` of a sentence."""

    line: int
    sentence: str
    start: int
    end: int
    rival: "Fragment | None" = None
    """The same place on the other side of the edit. It has no words if these were purely added or removed."""

    def words(self, language: ArticleLanguage) -> Words:
        return language.split(self.sentence)[self.start : self.end]


class Delta(msgspec.Struct, gc=False):
    removed: tuple[Fragment, ...]
    added: tuple[Fragment, ...]
    facts: tuple[FactChange, ...]
    size: int
    """Words added and removed, counting a fact as one."""


def count_words(fragments: Iterable[Fragment]) -> int:
    count = 0
    for fragment in fragments:
        count += fragment.end - fragment.start
    return count


class Deltas:
    """Computes the delta of each distinct change of lines once."""

    def __init__(self, texts: Texts, language: ArticleLanguage) -> None:
        self._texts = texts
        self.language = language
        self.meanings = Meanings(language)
        self._fact_kinds = cache(lambda old, new, opens: tuple(self.meanings.fact_kinds(old, new, opens)))
        self._whole_sentences = cache(self._whole_sentences_of)
        self._rewordings = cache(self._compare_words)
        self._sentence_runs = cache(self._hash_runs)
        self._known: dict[LineChange, Delta] = {}

    def of(self, change: LineChange) -> Delta:
        delta = self._known.get(change)
        if delta is None:
            if undone := self._known.get(change.reversed()):
                delta = Delta(undone.added, undone.removed, tuple(map(FactChange.reversed, undone.facts)), undone.size)
            else:
                delta = self._compare(change)
            self._known[change] = delta
        return delta

    def fact_kinds(self, fragment: Fragment) -> Sequence[FactKind]:
        """How a few words change a claim, where they and their rival are all that differs at their place."""
        rival = fragment.rival
        if rival is None or max(rival.end - rival.start, fragment.end - fragment.start) > LONGEST_REPLACEMENT:
            return ()
        signed = self.language.signed
        old, new = (
            signed(rival.sentence)[rival.start : rival.end],
            signed(fragment.sentence)[fragment.start : fragment.end],
        )
        return self._fact_kinds(old, new, fragment.start == 0)

    def _compare(self, change: LineChange) -> Delta:
        removed, added = self._sentences(change.removed), self._sentences(change.added)
        if removed and added:
            removed, added = self._changed_words(removed, added)
        if removed and added:
            removed, added = self._without_moved_runs(*self._without_moved_fragments(removed, added))
        facts = changed_facts(change, self._texts, self.meanings)
        return Delta(tuple(removed), tuple(added), tuple(facts), count_words(removed) + count_words(added) + len(facts))

    def _sentences(self, lines: Sequence[int]) -> list[Fragment]:
        return list(chain.from_iterable(map(self._whole_sentences, lines)))

    def _whole_sentences_of(self, line: int) -> tuple[Fragment, ...]:
        split, sentences = self.language.split, self._texts.passage(line).sentences
        return tuple(
            [Fragment(line, sentence, 0, length) for sentence in sentences if (length := len(split(sentence)))]
        )

    def _changed_words(self, before: list[Fragment], after: list[Fragment]) -> tuple[list[Fragment], list[Fragment]]:
        """Takes whole sentences. Those that both sides have cancel out, and of reworded ones the changes are left."""
        old_texts, new_texts = [whole.sentence for whole in before], [whole.sentence for whole in after]
        old_wholes, new_wholes = dict(zip(old_texts, before, strict=True)), dict(zip(new_texts, after, strict=True))
        # Sentences are counted, so that taking out a second copy of one is a removal.
        old, new = cancel(old_texts, new_texts)
        removed, added = [], []
        pairs = _pair(old, new)
        paired = set(pairs.values())
        for sentence in new:
            if (earlier := pairs.pop(sentence, None)) is None:
                added.append(new_wholes[sentence])
                continue
            for gone, come in self._reworded(old_wholes[earlier], new_wholes[sentence]):
                if gone.end > gone.start:
                    removed.append(gone)
                if come.end > come.start:
                    added.append(come)
        for sentence in old:
            if sentence in paired:
                paired.remove(sentence)
            else:
                removed.append(old_wholes[sentence])
        return removed, added

    def _compare_words(self, old: str, new: str) -> tuple[_Step, ...]:
        """The changes between two wordings of a sentence that are not minor."""
        before, after = self.language.signed(old), self.language.signed(new)

        def matters(step: _Step) -> bool:
            return not is_minor(before[step[0] : step[1]], after[step[2] : step[3]], self.meanings, step[2] == 0)

        steps = tuple(filter(matters, differences(self.language.signed_keys(old), self.language.signed_keys(new))))
        if len(steps) < 2:
            return steps
        return tuple([step for step in _bridged(steps, before, after) if step in steps or matters(step)])

    def _reworded(self, old: Fragment, new: Fragment) -> Iterator[tuple[Fragment, Fragment]]:
        for old_start, old_end, start, end in self._rewordings(old.sentence, new.sentence):
            # Each side's rival is a copy, to avoid a reference cycle.
            gone, come = (old.line, old.sentence, old_start, old_end), (new.line, new.sentence, start, end)
            yield Fragment(*gone, Fragment(*come)), Fragment(*come, Fragment(*gone))

    def _without_moved_fragments(
        self, removed: list[Fragment], added: list[Fragment]
    ) -> tuple[list[Fragment], list[Fragment]]:
        """Both sides without the few words that only moved. Negations stay, since moving one changes the meaning."""
        old = self._movable(removed)
        new = self._movable(added) if old else {}
        moved = {
            fragment
            for words in old.keys() & new.keys()
            if self.meanings.negations.isdisjoint(words)
            for fragment in (old[words], new[words])
        }
        if not moved:
            return removed, added
        return [part for part in removed if part not in moved], [part for part in added if part not in moved]

    def _movable(self, fragments: list[Fragment]) -> dict[Words, Fragment]:
        """By their words, the short fragments that did not take the place of other words."""
        return {
            self.language.keys(it.sentence)[it.start : it.end]: it
            for it in fragments
            if it.end - it.start < _MOVED and (it.rival is None or it.rival.end == it.rival.start)
        }

    def _without_moved_runs(
        self, removed: list[Fragment], added: list[Fragment]
    ) -> tuple[list[Fragment], list[Fragment]]:
        """Both sides less the runs of words that both have, as when a sentence is split in two."""
        fewer, more = sorted((removed, added), key=len)
        runs = set(chain.from_iterable(map(self._runs, fewer)))
        moved = runs and runs.intersection(chain.from_iterable(map(self._runs, more)))
        if not moved:
            return removed, added
        return self._new_parts(removed, moved), self._new_parts(added, moved)

    def _runs(self, fragment: Fragment) -> tuple[int, ...]:
        """The hash of each run of words within a fragment that is long enough to have moved."""
        if fragment.end - fragment.start < _MOVED:
            return ()
        return self._sentence_runs(fragment.sentence)[fragment.start : fragment.end - _MOVED + 1]

    def _hash_runs(self, sentence: str) -> tuple[int, ...]:
        keys = self.language.keys(sentence)
        return tuple(map(hash, zip(keys, keys[1:], keys[2:], keys[3:], strict=False)))

    def _new_parts(self, fragments: list[Fragment], moved: set[int]) -> list[Fragment]:
        parts = []
        for fragment in fragments:
            if moved.isdisjoint(runs := self._runs(fragment)):
                parts.append(fragment)
                continue
            found = self.language.split(fragment.sentence)
            starts = [at for at, run in enumerate(runs, fragment.start) if run in moved]
            gaps = zip([fragment.start] + [at + _MOVED for at in starts], [*starts, fragment.end], strict=True)
            parts += [
                Fragment(fragment.line, fragment.sentence, start, end)
                for start, end in gaps
                if start < end and any(map(self.language.weight, found[start:end]))
            ]
        return parts


def differences(old: Sequence[str], new: Sequence[str]) -> list[_Step]:
    """Where two wordings differ."""
    steps: list[_Step] = []
    for tag, old_start, old_end, start, end in Indel.opcodes(old, new).as_list():
        if tag != "equal":
            if steps and start == steps[-1][3]:
                old_start, _, start, _ = steps.pop()
            steps.append((old_start, old_end, start, end))
            if len(steps) > 1 and _is_swap(steps[-2], steps[-1], old, new):
                steps[-2:] = [(steps[-2][0], old_end, steps[-2][2], end)]
    return steps


def _is_swap(first: _Step, second: _Step, old: Sequence[str], new: Sequence[str]) -> bool:
    """Whether an insertion and a deletion only put a few neighbouring words in another order."""
    is_move = (first[0] == first[1] and second[2] == second[3]) or (first[2] == first[3] and second[0] == second[1])
    if not is_move or second[1] - first[0] > LONGEST_REPLACEMENT:
        return False
    return sorted(old[first[0] : second[1]]) == sorted(new[first[2] : second[3]])


def _bridged(steps: Sequence[_Step], old: Sequence[str], new: Sequence[str]) -> list[_Step]:
    """Steps close together as one, unless a changed number would be lost in a long rewording."""

    def changes_number(step: _Step) -> bool:
        return all(
            any(word[-1].isdigit() or word[0].isdigit() for word in side)
            for side in (old[step[0] : step[1]], new[step[2] : step[3]])
        )

    bridged = [steps[0]]
    for step in steps[1:]:
        last = bridged[-1]
        joined = (last[0], step[1], last[2], step[3])
        is_long = max(joined[1] - joined[0], joined[3] - joined[2]) > LONGEST_REPLACEMENT
        if step[2] - last[3] <= _BRIDGE and not (is_long and (changes_number(last) or changes_number(step))):
            bridged[-1] = joined
        else:
            bridged.append(step)
    return bridged


def _pair(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """For each new sentence that rewords an old one, that old one."""
    if not old or not new:
        return {}
    if len(old) == len(new) == 1 and max(old[0].count(" "), new[0].count(" ")) < _MOVED:
        return {new[0]: old[0]}
    # Most rewordings keep their opening, which spares the search.
    by_opening = {sentence[:_OPENING]: sentence for sentence in old}
    matches = []
    reach = max(_COMPARISONS // len(new), _NEAR)
    for at, sentence in enumerate(new):
        if len(sentence) > _LONGEST_PAIRED:
            continue
        earlier = by_opening.get(sentence[:_OPENING])
        if earlier and (likeness := fuzz.ratio(sentence, earlier, score_cutoff=_SURELY_SAME)):
            matches.append((likeness, earlier, sentence))
            continue
        middle = at * len(old) // len(new)
        near = old[max(middle - reach, 0) : middle + reach]
        if match := process.extractOne(sentence, near, scorer=fuzz.ratio, score_cutoff=_SAME_SENTENCE):
            matches.append((match[1], match[0], sentence))
    closest = {earlier: sentence for _, earlier, sentence in sorted(matches)}
    return {sentence: earlier for earlier, sentence in closest.items()}
