"""The rules that decide whether text is folded. They are tried in order, and the first that applies decides."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import NamedTuple

import msgspec

from gistmark.history.labels.folding.signs import TextSigns, is_prose

# Chosen by reading how long the vandalism of English articles stood.
_DAY = timedelta(days=1).total_seconds()
_NOTICED_WITHIN = 3 * _DAY
_AT_ONCE = timedelta(minutes=15).total_seconds()  # Patrollers and bots take no longer.


class Contribution(msgspec.Struct, gc=False):
    """The words that one edit wrote in one sentence, and that have not been accepted."""

    text: str
    sentence: str
    life: float = 0
    """Seconds for which they stood."""
    stands: bool = False
    reverted: bool = False
    by_regular: bool = False
    cited: bool = False
    unexplained: bool = False
    """Whether the edits that brought them and took them out have both been read, and the first has no summary."""
    links: Sequence[str] = ()
    """What the edit's new links to other pages read, in this sentence."""
    outside_links: Sequence[str] = ()
    is_aside: bool = False
    """Whether it is an edit summary, or other text that is no part of the article's own."""

    @property
    def is_linked_prose(self) -> bool:
        return bool(self.links) and is_prose(self.sentence)

    @property
    def is_vouched_for(self) -> bool:
        return self.by_regular or self.cited or self.is_linked_prose

    def was_thrown_out(self, within: float) -> bool:
        """Whether a newcomer wrote the words without a reason or a source, and they went within so many seconds."""
        return self.unexplained and self.life < within and not (self.by_regular or self.cited)

    @property
    def is_scribble(self) -> bool:
        """Whether it starts without a capital, and is the whole sentence or leaves it without a full stop."""
        is_open_end = self.sentence.endswith(self.text) and self.text[-1].isalpha()
        return self.text[0].islower() and (self.text == self.sentence or is_open_end)

    @property
    def is_link_title(self) -> bool:
        titles = tuple(self.outside_links)
        return 2 * sum(map(len, titles)) > len(self.text) or self.sentence.startswith(titles)


class Rule(NamedTuple):
    name: str
    folds: bool
    applies: Callable[[Contribution, TextSigns], object]


def _folds(name: str, applies: Callable[[Contribution, TextSigns], object]) -> Rule:
    return Rule(name, True, applies)


def _shows(name: str, applies: Callable[[Contribution, TextSigns], object]) -> Rule:
    return Rule(name, False, applies)


RULES = (
    _folds("abuse or contact details", lambda new, signs: signs.offends(new.text)),
    _shows("good faith that lasted", lambda new, _: new.is_vouched_for and (new.stands or new.life >= _NOTICED_WITHIN)),
    _folds("taunt", lambda new, signs: signs.taunts(new.text)),
    _shows("summary of an edit that stayed", lambda new, _: new.is_aside and not new.reverted),
    _folds("chatter", lambda new, signs: not new.by_regular and signs.chatters(new.text)),
    _shows("still stands", lambda new, _: new.stands),
    _folds("name in lower case", lambda new, signs: any(map(str.islower, signs.listed_names(new.text)))),
    _shows("good faith, not reverted", lambda new, _: new.is_vouched_for and not new.reverted),
    _shows("good faith, for a day", lambda new, _: new.is_vouched_for and new.life >= _DAY),
    _folds("common name", lambda new, signs: signs.listed_names(new.text)),
    _shows("stood for days", lambda new, _: new.life >= _NOTICED_WITHIN and not new.reverted),
    _shows("title of a link to another site", lambda new, _: new.is_link_title),
    _folds("strange word in capitals", lambda new, signs: not new.by_regular and signs.has_strange_capitals(new.text)),
    _folds("thrown out at once", lambda new, signs: new.was_thrown_out(_AT_ONCE) and signs.has_stray_word(new.text)),
    _folds("stray name thrown out", lambda new, signs: new.was_thrown_out(_DAY) and signs.is_stray_name(new.text)),
    _shows("impersonal prose with a link", lambda new, signs: new.is_linked_prose and not signs.is_personal(new.text)),
    _folds("full name, or two names", lambda new, signs: signs.has_name_pair(new.text)),
    _shows("by a regular, or cited", lambda new, _: new.by_regular or new.cited),
    _folds("shouting", lambda new, signs: signs.shouts(new.text)),
    _shows("stood for a day", lambda new, _: new.life >= _DAY and not new.reverted),
    _shows("title of a link to another page", lambda new, _: new.sentence in new.links),
    _shows("no strange word", lambda new, signs: not signs.strange_words(new.text)),
    _folds("strange word near a personal one", lambda new, signs: signs.has_personal_stranger(new.sentence)),
    _shows("shorthand in a summary", lambda new, _: new.is_aside),
    _folds("strange word with few others", lambda new, signs: signs.is_mostly_strange(new.sentence)),
    _folds("strange word in a scribble", lambda new, _: new.is_scribble),
    _folds("lone name", lambda new, signs: new.reverted and signs.is_lone_name(new.text)),
    _folds("strange word at the end", lambda new, signs: signs.is_strange_tail(new.text, new.sentence)),
    _folds("strange word as the subject", lambda new, signs: signs.has_strange_subject(new.sentence)),
    _folds("strange word in a language without lists", lambda _, signs: not signs.has_lists),
    _shows("rare word in ordinary prose", lambda *_: True),
)


def deciding_rule(contribution: Contribution, signs: TextSigns) -> Rule:
    for rule in RULES:
        if rule.applies(contribution, signs):
            break
    return rule
