"""Whether a sentence, a label or an edit summary is folded.

A sentence is judged by the words in it that the editors never accepted, whichever edit's label shows it. So a name
stays hidden in the revert that takes it out, and in an innocent edit nearby.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from operator import itemgetter

from gistmark.history.graph.revision_graph import RevisionGraph
from gistmark.history.labels.folding.kept import KeptText
from gistmark.history.labels.folding.rules import Contribution, deciding_rule
from gistmark.history.labels.folding.signs import TextSigns
from gistmark.history.labels.folding.trust import EditTrust
from gistmark.history.labels.phrase import Phrase
from gistmark.history.lineage.tracked import TrackedSentence


class Folding:
    def __init__(self, graph: RevisionGraph) -> None:
        self._lineage, self._language = graph.lineage, graph.language
        self.kept = KeptText(graph.lineage, graph.reverts.reverted)
        self._trust = EditTrust(graph, self.kept)
        self._signs = TextSigns(graph.language, self.kept)
        self._folds_aside = cache(self._judge_aside)
        self._hidden_words = cache(self._hidden_words_of)

    def folds(self, sentence: str) -> bool:
        """Takes a sentence, heading or value of any text that was read."""
        return bool(self._hidden_words(sentence))

    def hidden_places(self, sentence: TrackedSentence) -> list[int]:
        """Which of a sentence's words it is folded for."""
        hidden, accepted = self._hidden_words(sentence.text), self.kept.accepted_words
        found = enumerate(zip(self._language.split(sentence.text), sentence.words, strict=True)) if hidden else ()
        return [
            at for at, (text, word) in found if text in hidden and not (word in accepted and self._lineage.stands(word))
        ]

    def folds_phrase(self, phrase: Phrase) -> bool:
        """A label shows its sentence or its table row's name, and a few words of the sentence that it replaces."""
        if self.folds(phrase.source) or (phrase.in_field and self.folds(phrase.context or "")):
            return True
        hidden = self._hidden_words(phrase.replaced_source or "")
        return bool(phrase.replaces) and any(map(hidden.__contains__, self._language.split(phrase.replaces or "")))

    def folds_aside(self, text: str, at: int | None = None) -> bool:
        """Takes a text that is no part of the article's own, such as the summary of the edit at a position."""
        reverted = at is not None and self._trust.is_reverted(at)
        by_regular = at is not None and self._trust.is_by_regular(at)
        return self._folds_aside(text, reverted, by_regular)

    def folds_summary(self, summary: str, at: int, phrases: Sequence[Phrase]) -> bool:
        """A summary may also quote a name that its edit's labels hide."""
        hidden = [word for phrase in phrases for word in self._hidden_words(phrase.source) if word in summary]
        quoted = " ".join(set(hidden).intersection(self._language.split(summary)) if hidden else ())
        is_quoting = bool(quoted) and bool(self._signs.strange_words(quoted) or self._signs.listed_names(quoted))
        return is_quoting or self.folds_aside(summary, at)

    def _judge_aside(self, text: str, reverted: bool, by_regular: bool) -> bool:
        aside = Contribution(text, text, reverted=reverted, by_regular=by_regular, is_aside=True)
        return deciding_rule(aside, self._signs).folds

    def _hidden_words_of(self, text: str) -> Collection[str]:
        hidden: set[str] = set()
        for sentence in self.kept.by_text.get(text, ()):
            for contribution in self._contributions(sentence):
                if deciding_rule(contribution, self._signs).folds:
                    hidden.update(self._language.split(contribution.text))
            if self._is_abusive(sentence):
                hidden.update(self._language.split(text))
        return frozenset(hidden) or ()

    def _is_abusive(self, sentence: TrackedSentence) -> bool:
        """Abuse is folded however long it stood, unless it is still in the article, which may be about that word."""
        if not self._signs.offends(sentence.text):
            return False
        accepted, stands = self.kept.accepted_words, self._lineage.stands
        found = zip(self._language.split(sentence.text), sentence.words, strict=True)
        return not self._signs.offends(" ".join(text for text, word in found if word in accepted and stands(word)))

    def _contributions(self, sentence: TrackedSentence) -> list[Contribution]:
        lineage, trust, accepted, text = self._lineage, self._trust, self.kept.accepted_words, sentence.text
        if accepted.issuperset(sentence.words):
            return []
        places: dict[tuple[int, bool], list[int]] = defaultdict(list)
        for place, word in enumerate(sentence.words):
            if word not in accepted:
                places[lineage.origin(word), lineage.stands(word)].append(place)
        contributions = []
        for (at, stands), own in places.items():
            turns = min(map(lineage.turns, map(sentence.words.__getitem__, own)), key=itemgetter(-1))
            inner, outer = ([link for link in links if link in text] for links in trust.new_links(at))
            contributions.append(
                Contribution(
                    self._quote(text, own),
                    text,
                    self.kept.life(turns),
                    stands=stands,
                    reverted=trust.is_reverted(at),
                    by_regular=trust.is_by_regular(at),
                    cited=trust.cites(at, text),
                    unexplained=trust.is_unexplained(turns),
                    links=inner,
                    outside_links=outer,
                )
            )
        return contributions

    def _quote(self, sentence: str, places: list[int]) -> str:
        """Some of a sentence's words, each with the punctuation after it."""
        found = self._language.split(sentence)
        if len(places) == len(found):
            return sentence
        gaps = self._language.gaps(sentence)
        return "".join([found[at] + (gaps[at + 1] or " ") for at in places]).strip()
