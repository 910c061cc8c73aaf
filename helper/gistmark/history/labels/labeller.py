"""The default method: an edit in about eight of its own words."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from operator import attrgetter

from msgspec.structs import replace

from gistmark.history.labels.keywords import Keyword, rank_keywords
from gistmark.history.labels.phrase import Phrase, repeats
from gistmark.history.labels.phrase_bounds import PhraseBounds
from gistmark.history.labels.replacements import Replacements, is_replacement
from gistmark.history.labels.trimming import Span, tidy
from gistmark.history.summary import Change
from gistmark.history.text.deltas import Delta, Deltas, Fragment, count_words
from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.texts import LineChange, Texts

# Sizes are in words. All were chosen by reading the labels of English articles on a history tab.
_BUDGET = 8
_MOST_PHRASES = 4
_MOST_FACTS = 3
_TINY = 3
_LONGEST_HEADING = 5
_ONE_STATEMENT = 20  # An addition of up to so many words reads best as one clause, a longer one as key phrases.
_LONGEST_KEY_PHRASE = 6
_BEFORE_LINKS = 4
_THRIFT = 0.65
_WORTHWHILE = 0.003  # Of the best word's worth.
_WORD_SCORE = 0.15
_OPPOSITE: dict[Change, Change] = {"added": "removed", "removed": "added"}
_LENGTH = attrgetter("length")
_HAS_DIGIT = re.compile(r"\d").search


class Labeller:
    def __init__(self, texts: Texts, language: ArticleLanguage, deltas: Deltas) -> None:
        self._texts = texts
        self._language = language
        self._deltas = deltas
        self._bounds = PhraseBounds(language)
        self._replacements = Replacements(texts, deltas, self._bounds)
        self._known: dict[LineChange, tuple[Phrase, ...]] = {}

    def phrases(self, old: int, new: int) -> Sequence[Phrase]:
        """What changed between two versions, best first. A changed fact is always among the phrases."""
        lines = self._texts.change(old, new)
        if (phrases := self._known.get(lines)) is None:
            delta, undone = self._deltas.of(lines), self._known.get(self._texts.change(new, old))
            if undone is not None and not delta.facts and not (delta.added and delta.removed):
                # Taking words out again, or putting them back, gives the same phrases.
                phrases = tuple([replace(phrase, change=_OPPOSITE[phrase.change]) for phrase in undone])
            else:
                phrases = tuple(self._choose(delta, lines, old, new)) if delta.size else ()
            self._known[lines] = phrases
        return phrases

    def _choose(self, delta: Delta, lines: LineChange, old: int, new: int) -> list[Phrase]:
        removed = [fragment for fragment in delta.removed if not is_replacement(fragment)]
        added_words, removed_words = count_words(delta.added), count_words(removed)
        is_large = max(added_words, removed_words) > _ONE_STATEMENT
        facts = self._changed_facts(delta, new, 1 if is_large else _MOST_FACTS)
        chosen, postponed = ([], facts) if is_large else (facts, [])

        # A rewrite is labelled by its new wording, unless it removed far more than it added.
        removal_leads = removed_words > 3 * added_words and added_words <= _ONE_STATEMENT
        if removal_leads:
            self._add_prose(chosen, removed, "removed", lines.added)
        self._add_prose(chosen, delta.added, "added", lines.removed)
        if not removal_leads and _room(chosen) >= _TINY:
            self._add_prose(chosen, removed, "removed", lines.added)
        if delta.facts and (not chosen or added_words + removed_words <= _TINY):
            self._add_values(chosen, delta, old, new)
        return [phrase for phrase in chosen if not (postponed and repeats(phrase.text, postponed))] + postponed

    def _changed_facts(self, delta: Delta, new: int, most: int) -> list[Phrase]:
        """Changed numbers, dates and names, negations and opposites, numbers first."""
        prose: list[tuple[Fragment, Change]] = [(fragment, "added") for fragment in delta.added if fragment.rival]
        prose += [(it, "removed") for it in delta.removed if it.rival and not is_replacement(it)]
        values = [(fact, fact.new.text) for fact in delta.facts if fact.old and fact.new]
        if not prose and not values:
            return []

        def offers(with_number: bool) -> Iterator[Phrase]:
            for fragment, change in prose:
                has_number = any(map(_HAS_DIGIT, fragment.words(self._language)))
                if has_number == with_number and self._deltas.fact_kinds(fragment):
                    yield self._replacements.in_prose(fragment, change, 1.0)
            for fact, text in values:
                if bool(_HAS_DIGIT(text)) == with_number:
                    yield self._replacements.in_field(fact, self._texts.lines(new))

        chosen: list[Phrase] = []
        for phrase in islice(chain(offers(True), offers(False)), most):
            _offer(chosen, phrase)
        return chosen

    def _add_prose(
        self, chosen: list[Phrase], fragments: Sequence[Fragment], change: Change, other: Sequence[int]
    ) -> None:
        """`other` is the changed lines on the other side of the edit."""
        size = count_words(fragments)
        if not size or _room(chosen) < 2:
            return
        if len(fragments) == 1 and size <= _BUDGET:
            _offer(chosen, self._replacements.in_prose(fragments[0], change, _WORD_SCORE * size))
            return
        keywords, worth = rank_keywords(fragments, other, self._texts, self._language)
        self._add_keywords(chosen, keywords, worth, change, as_clause=size <= _ONE_STATEMENT)
        if size <= _ONE_STATEMENT or not chosen:  # Stop words matter too: "not", "was".
            for fragment in fragments[:_MOST_PHRASES]:
                if not chosen or (fragment.end - fragment.start <= _TINY and _room(chosen) > 1):
                    _offer(chosen, self._replacements.in_prose(fragment, change, _WORD_SCORE))

    def _add_keywords(
        self, chosen: list[Phrase], keywords: list[Keyword], worth: dict[str, float], change: Change, as_clause: bool
    ) -> None:
        covered: set[str] = set()
        for keyword in keywords if as_clause else self._links_early(keywords):
            if keyword.stem not in covered and keyword.worth >= keywords[0].worth * _WORTHWHILE:
                phrase = self._phrase_for(keyword, worth, change, chosen, as_clause)
                if phrase is None or (not phrase.replaces and self._language.is_title(phrase.text)):
                    continue
                if _absorb(chosen, phrase) or _offer(chosen, phrase):
                    covered.update(map(self._language.stem_of, self._language.split(phrase.text)))
                    if _room(chosen) < 2:
                        break

    def _links_early(self, keywords: list[Keyword]) -> Iterator[Keyword]:
        """The best few words, then those in links of several words, then the rest."""
        yield from keywords[:_BEFORE_LINKS]
        unlinked = []
        for keyword in keywords[_BEFORE_LINKS:]:
            if self._link_at(keyword.fragment, keyword.at):
                yield keyword
            else:
                unlinked.append(keyword)
        yield from unlinked

    def _phrase_for(
        self, keyword: Keyword, worth: dict[str, float], change: Change, chosen: list[Phrase], as_clause: bool
    ) -> Phrase | None:
        """None if the phrase would be a single word that is neither a name nor repeated, or would end mid-clause."""
        fragment, room = keyword.fragment, _room(chosen)
        if as_clause and chosen:  # Allow one extra word to avoid cutting a clause.
            room += 1
        is_heading = self._texts.passage(fragment.line).heading
        longest_whole = max(_TINY, room if as_clause else _LONGEST_HEADING * is_heading)
        if fragment.end - fragment.start <= longest_whole or is_replacement(fragment):
            return self._replacements.in_prose(fragment, change, keyword.worth)
        link = None if as_clause else self._link_at(fragment, keyword.at)
        longest, thrift = (room, 0.0) if as_clause else (min(room, _LONGEST_KEY_PHRASE), _THRIFT)
        start, end = link or self._bounds.around(self._unspoken(keyword, chosen), keyword.at, worth, longest, thrift)
        text = self._bounds.text(fragment.sentence, start, end).removesuffix("'s").removesuffix("’s")
        if end - start == 1 and not self._language.stands_alone(text, start == 0, keyword.repeats > 1):
            return None
        if not (link or as_clause) and self._bounds.dangles(fragment.sentence, end - 1):
            return None
        phrase = Phrase.of(text, change, keyword.worth, fragment, (start, end))
        phrase.linked = text in self._texts.linked(fragment.line)
        return phrase

    def _unspoken(self, keyword: Keyword, chosen: list[Phrase]) -> Fragment:
        """The part of a word's fragment that lies between the phrases already cut from its sentence."""
        fragment, split = keyword.fragment, self._language.split
        found, start, end = split(fragment.sentence), fragment.start, fragment.end
        for own in [split(other.text) for other in chosen if other.length > 1 and other.text in fragment.sentence]:
            at = next((at for at in range(start, end) if found[at : at + len(own)] == own), None)
            if at is not None:
                start, end = (min(at + len(own), keyword.at), end) if at <= keyword.at else (start, at)
        return Fragment(fragment.line, fragment.sentence, start, end)

    def _link_at(self, fragment: Fragment, at: int) -> Span | None:
        """The link of several words that contains a word. A link's text is already a well-formed phrase."""
        found = self._language.split(fragment.sentence)
        for link in self._texts.linked(fragment.line):
            if found[at] in link and found[at] in (own := self._language.split(link)):
                start = at - own.index(found[at])
                if 1 < len(own) <= _LONGEST_KEY_PHRASE and found[start : start + len(own)] == own:
                    return tidy(fragment.sentence, (start, start + len(own)), (at, at + 1), self._language)
        return None

    def _add_values(self, chosen: list[Phrase], delta: Delta, old: int, new: int) -> None:
        """Values that are new to an infobox or table, then those that it lost."""
        values = [fact for fact in delta.facts if not fact.old] + [fact for fact in delta.facts if not fact.new]
        for fact in values[:_MOST_FACTS]:
            _offer(chosen, self._replacements.in_field(fact, self._texts.lines(new if fact.new else old)))


def _room(chosen: list[Phrase]) -> int:
    return _BUDGET - sum(map(_LENGTH, chosen)) if len(chosen) < _MOST_PHRASES else 0


def _absorb(chosen: list[Phrase], phrase: Phrase) -> bool:
    """Put a phrase in the place of a lone word that it holds: "Fresnel lens" for "Lens"."""
    for at, other in enumerate(chosen):
        is_lone = other.length == 1 and other.change == phrase.change and not other.replaces
        if is_lone and 1 < phrase.length <= _room(chosen) + 1 and repeats(phrase.text, [other]):
            chosen[at] = phrase
            return True
    return False


def _offer(chosen: list[Phrase], phrase: Phrase) -> bool:
    """Take a phrase if it is the first, or if it about fits and says something new."""
    is_taken = not chosen or (phrase.length <= _room(chosen) + 1 and not repeats(phrase.text, chosen))
    if is_taken:
        chosen.append(phrase)
    return is_taken
