"""Who first wrote a phrase, who reworded it, where it stands, and every time that it came and went."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, get_args

from gistmark.errors import GistmarkError
from gistmark.history.aligner.phrase import RenderedPhrase
from gistmark.history.article import Article
from gistmark.history.lineage.authors import attribution
from gistmark.history.lineage.lineage import Credit, Lineage, trace
from gistmark.history.lineage.search import LineSearch, Match
from gistmark.history.lineage.tracked import TrackedLine, sentences_of
from gistmark.history.summary import Change, PhraseHistory, Place, Sighting
from gistmark.text.abuse import abusive, has_contact

_PLACES: tuple[Place, ...] = get_args(Place)
_BRIEF = 3600  # Seconds. Patrollers and bots revert most vandalism within minutes.


class _Step(NamedTuple):
    at: int
    change: Change
    place: Place
    before: int
    after: int
    """How often the text has the phrase, in any place."""


def find(article: Article, phrase: str) -> PhraseHistory:
    return Finder(article).find(phrase)


class Finder:
    """Answers any number of searches in one article."""

    def __init__(self, article: Article, lineage: Lineage | None = None) -> None:
        self._article = article
        self._lineage = lineage or trace(article)
        self._search = LineSearch(self._lineage)

    def find(self, phrase: str) -> PhraseHistory:
        """Case, punctuation, markup, footnote marks and what templates add do not count. Signs and symbols do."""
        wanted, matches = self._matches(phrase)
        lineage, texts = self._lineage, self._lineage.texts
        mentions = {line: Counter(match.place for match in own) for line, own in matches.items()}
        steps = list(self._steps(mentions))
        current = [match for line in self._last_lines for match in matches.get(line.line, ())]
        places = [place for place in _PLACES if any(match.place == place for match in current)]
        found = PhraseHistory(
            title=self._article.title,
            index_url=self._article.index_url,
            phrase=phrase,
            revision=texts.revisions[-1].id,
            searched=None if wanted == phrase else wanted,
            complete=texts.complete,
            stands=bool(set(places) - {"comment"}) if texts.known[-1] else None,
            places=places if texts.known[-1] else [],
            sightings=self._sightings(steps),
        )
        if not steps:
            return found

        # The credit is for the place where the phrase stands, or else for the most visible that it has been in.
        place = places[0] if found.stands else min((step.place for step in steps), key=_PLACES.index)
        arrivals = [step.at for step in self._steps(_only(place, mentions)) if step.change == "added"]
        first, reworded = Credit(arrivals[0], [])
        if place == "prose":
            words = self._first_words(arrivals[0], matches)
            first, reworded = lineage.credit(words) if words else (first, [])
            if first < arrivals[0]:
                found.first_wording = self._quotable(lineage.holders(lineage.middle_word(words))[0].text)
                reworded = sorted({*reworded, arrivals[0]})
            if found.stands is False:
                found.reads_now = self._reads_now(self._first_words(arrivals[-1], matches))
        found.written = attribution(lineage, first)
        found.reworded = [attribution(lineage, at) for at in reworded]
        return found

    def first_written(self, phrase: str) -> int | None:
        """The position that `find` would credit with a phrase of the article's prose. This is far quicker."""
        for at, line, match in self._search.earliest(RenderedPhrase(phrase)):
            words = self._words(line, match)
            return self._lineage.credit(words).first if words else at
        return None

    @cached_property
    def _last_lines(self) -> Sequence[TrackedLine]:
        return self._lineage.lines(self._lineage.read[-1]) if self._lineage.read else []

    def _matches(self, phrase: str) -> tuple[str, dict[int, list[Match]]]:
        """Of several paragraphs, which no one line can hold, the longest is looked for."""
        if not RenderedPhrase(phrase).words:
            raise GistmarkError("bad-input", "The phrase to find needs at least one letter or digit.")
        for wanted in dict.fromkeys([phrase, max(phrase.splitlines(), key=len)]):
            if matches := self._search.matches(RenderedPhrase(wanted)):
                return wanted, matches
        return phrase, {}

    def _steps(self, mentions: dict[int, Counter[Place]]) -> Iterator[_Step]:
        """Each change in how often a text has the phrase. A move within a text is none."""
        lineage, total, previous = self._lineage, 0, -1
        for at in lineage.read:
            gone, come = lineage.between(previous, at)
            previous = at
            changes = [(mentions[it.line], -1) for it in gone if it.line in mentions]
            changes += [(mentions[it.line], 1) for it in come if it.line in mentions]
            if not changes:
                continue
            net = {place: sum(sign * counts[place] for counts, sign in changes) for place in _PLACES}
            before, total = total, total + sum(net.values())
            if lost := [place for place in _PLACES if net[place] < 0]:
                yield _Step(at, "removed", lost[0], before, total)
            if gained := [place for place in _PLACES if net[place] > 0]:
                yield _Step(at, "added", gained[0], before, total)

    def _sightings(self, steps: list[_Step]) -> list[Sighting]:
        lineage, revisions = self._lineage, self._article.revisions
        brief = set(self._brief_absences(steps))
        return [
            Sighting(
                revision=revisions[step.at].id,
                change=step.change,
                time=revisions[step.at].time,
                user=revisions[step.at].user,
                exact=lineage.texts.follows(step.at),
                earliest=lineage.earliest_time(lineage.window(step.at).start),
                place=step.place,
                mentions=step.after,
                brief=number in brief,
            )
            for number, step in enumerate(steps)
        ]

    def _brief_absences(self, steps: list[_Step]) -> Iterator[int]:
        """The steps from each removal to its undoing within the hour. Reverting an addition does not count."""
        seconds, follows = self._lineage.seconds, self._lineage.texts.follows
        added = -math.inf
        last_brief = -1
        for start, removal in enumerate(steps):
            if removal.after > removal.before and start > last_brief:
                added = seconds[removal.at]
            if removal.after >= removal.before or not follows(removal.at) or seconds[removal.at] - added <= _BRIEF:
                continue
            for end in range(start + 1, len(steps)):
                if seconds[steps[end].at] - seconds[removal.at] > _BRIEF or steps[end].after > removal.before:
                    break
                if steps[end].after == removal.before:
                    last_brief = max(last_brief, end)
                    yield from range(start, end + 1)
                    break

    def _first_words(self, at: int, matches: dict[int, list[Match]]) -> list[int]:
        """The words of a mention in prose that came at a position."""
        _, come = self._lineage.between(self._lineage.previous(at), at)
        found = ((line, match) for line in come for match in matches.get(line.line, ()) if match.place == "prose")
        return self._words(*next(found))

    def _words(self, line: TrackedLine, match: Match) -> list[int]:
        words, offset = [], 0
        for sentence in line.sentences:
            if offset < match.end and match.start < offset + len(sentence.text):
                spans = zip(sentence.words, self._lineage.spans(sentence), strict=True)
                words += [word for word, (start, end) in spans if match.start - end < offset < match.end - start]
            offset += len(sentence.text) + 1
        return words

    def _quotable(self, sentence: str) -> str | None:
        """An old sentence may have been a vandal's."""
        return None if abusive(sentence, self._lineage.language.code) or has_contact(sentence) else sentence

    def _reads_now(self, words: list[int]) -> str | None:
        """The current sentence that has most of some words, if one has."""
        wanted = set(self._lineage.telling(words))
        best = max(sentences_of(self._last_lines), key=lambda it: len(wanted.intersection(it.words)), default=None)
        return best.text if best and 2 * len(wanted.intersection(best.words)) > len(wanted) else None


def _only(place: Place, mentions: dict[int, Counter[Place]]) -> dict[int, Counter[Place]]:
    return {line: Counter({place: counts[place]}) for line, counts in mentions.items() if counts[place]}
