"""Edit wars and repeated vandalism, each named by its contested words and shown with both sides."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, cached_property
from typing import Literal, NamedTuple

from gistmark.history.graph.revision_graph import RevisionGraph
from gistmark.history.labels.fates import Fates
from gistmark.history.labels.folding.folding import Folding
from gistmark.history.labels.phrase import Phrase, clip
from gistmark.history.labels.trimming import tidy, written
from gistmark.history.lineage.tracked import sentences_of
from gistmark.history.overview.contests import Contest, find_contests
from gistmark.history.summary import EditWar, Row, WarTurn
from gistmark.text.words import is_unspaced

_LONGEST_NAME = 8  # Words, as in a row's labels.
_SURROUNDINGS = 2  # Words on each side of a lone contested one.


class _Name(NamedTuple):
    text: str
    rival: str | None
    words: Collection[int]
    """The contested words that the text shows."""
    folded: bool


class Wars:
    """Nothing is worked out until it is asked for."""

    def __init__(
        self,
        graph: RevisionGraph,
        rows: Sequence[Row],
        phrases_between: Callable[[int, int], Sequence[Phrase]],
        fates: Fates,
        folding: Folding,
    ) -> None:
        self._graph = graph
        self._lineage = graph.lineage
        self._rows = rows
        self._phrases_between = phrases_between
        self._fates = fates
        self._folding = folding
        self._war = cache(self._describe)

    @cached_property
    def _contests(self) -> list[Contest]:
        return find_contests(self._graph)

    def during(self, period: range, *, disputes: bool) -> list[EditWar]:
        """The whole of each dispute, or else each bout of vandalism, that has a turn in a period. Folded ones last."""
        contests = [
            it for it in self._contests if it.is_dispute == disputes and any(at in period for at, _ in it.turns)
        ]
        return sorted(map(self._war, contests), key=lambda war: war.folded)

    def over(self, words: Collection[int]) -> list[EditWar]:
        """The disputes in which any of some words were contested."""
        wanted = set(words)
        return [self._war(it) for it in self._contests if it.is_dispute and not wanted.isdisjoint(it.all_words)]

    def _describe(self, contest: Contest) -> EditWar:
        name = self._name(contest)
        turns = [self._turn(*turn) for turn in contest.turns]
        adders, removers = (
            _most_active([turn for turn in turns if turn.change == change]) for change in ("added", "removed")
        )
        came = sum(turn.came for turn in contest.turns)
        stands = self._outcome(contest, name)
        return EditWar(
            text=name.text,
            rival=name.rival,
            stands=stands,
            came=came,
            went=len(turns) - came,
            revisions=[turn.revision for turn in turns],
            users=_most_active(turns),
            added_by=adders,
            removed_by=removers,
            turns=turns,
            settled=None if stands is None else self._settling(contest, name, stands == "text"),
            folded=name.folded,
        )

    def _turn(self, at: int, came: bool) -> WarTurn:
        row = self._rows[at]
        return WarTurn(
            revision=row.id,
            change="added" if came else "removed",
            time=row.time,
            user=row.user,
            summary=row.summary,
            summary_folded=row.summary_folded,
        )

    def _outcome(self, contest: Contest, name: _Name) -> Literal["text", "rival", "neither"] | None:
        current = self._fates.current
        if current is None:
            return None
        if current.words.issuperset(name.words) and self._still_reads(name):
            return "text"
        rivals = self._lineage.telling(contest.rivals)
        return "rival" if name.rival and rivals and current.words.issuperset(rivals) else "neither"

    def _still_reads(self, name: _Name) -> bool:
        """A name also quotes the words around the contested ones. It stands only if they do too."""
        lineage = self._lineage
        sentences = sentences_of(lineage.lines(lineage.read[-1]))
        keys = {key for it in sentences if not set(name.words).isdisjoint(it.words) for key in it.keys}
        return not keys or keys.issuperset(
            map(lineage.language.key, filter(lineage.language.weight, lineage.language.split(name.text)))
        )

    def _settling(self, contest: Contest, name: _Name, stands: bool) -> WarTurn | None:
        """The later edit that left the words otherwise than the last turn did."""
        if stands == contest.turns[-1].came:
            return None
        last_turns = [self._lineage.turns(word)[-1] for word in name.words if self._lineage.stands(word) == stands]
        at = max(last_turns) if stands else min(last_turns, default=0)
        return self._turn(at, stands) if at > contest.turns[-1].at and self._graph.texts.follows(at) else None

    def _name(self, contest: Contest) -> _Name:
        """The phrase that labels most of the edits that put the words in, or else the words in their sentence."""
        contested = set(contest.words)
        names = [name for name in self._label_names(contest, contested) if name.rival or _is_phrase(name.text)]
        if len(contested) > 2 * _LONGEST_NAME:  # One changed word is too little to name a whole passage.
            names = [name for name in names if not name.rival]
        if (current := self._fates.current) is not None:  # A name that also stands elsewhere would belie the outcome.
            names = [name for name in names if current.words.issuperset(name.words) or not current.holds(name.text)]
        if not names:
            return self._in_sentence(contest, contested)
        counts = Counter(name.text for name in names)
        name = max(names, key=lambda name: counts[name.text])
        return name if contest.rivals else name._replace(rival=None)

    def _label_names(self, contest: Contest, contested: set[int]) -> Iterator[_Name]:
        texts = self._graph.texts
        for at in (at for at, came in contest.turns if came):
            for phrase in self._phrases_between(texts.before(at), texts.versions[at]):
                own, _ = self._fates.words(phrase, at - 1, at)
                if phrase.change == "added" and 2 * len(shown := contested.intersection(own)) > len(own):
                    yield _Name(phrase.text, phrase.replaces, shown, self._folding.folds_phrase(phrase))

    def _in_sentence(self, contest: Contest, contested: set[int]) -> _Name:
        first = next(at for at, came in contest.turns if came)
        sentence = max(self._lineage.sentence_changes[first][1], key=lambda it: len(contested.intersection(it.words)))
        places = [place for place, word in enumerate(sentence.words) if word in contested]
        margin = _SURROUNDINGS if len(places) == 1 else 0
        start = max(places[0] - margin, 0)
        end = min(places[-1] + 1 + margin, start + _LONGEST_NAME, len(sentence.words))
        language = self._lineage.language
        start, end = tidy(sentence.text, (start, end), (places[0], places[0] + 1), language)
        text = clip(written(sentence.text, (start, end), language))
        shown = contested.intersection(sentence.words[start:end]) or {sentence.words[places[0]]}
        return _Name(text, None, shown, self._folding.folds(sentence.text))


def _is_phrase(text: str) -> bool:
    """Whether the text has several words. One word alone would not show what a dispute is about."""
    return " " in text or is_unspaced(text)


def _most_active(turns: list[WarTurn]) -> list[str]:
    return [user for user, _ in Counter(turn.user for turn in turns).most_common() if user]
