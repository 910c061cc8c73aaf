"""Changes of case, spelling and plural, which get no label. A changed number or name is never one of them."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from gistmark.history.text.language import ArticleLanguage
from gistmark.history.text.meaning import Meanings
from gistmark.text import words

_DIGITS = re.compile(r"\d+")
_MOST_FILLERS = 2  # As in "of the".
_WORDS_IN_A_DATE = 3


def is_minor(old: Sequence[str], new: Sequence[str], meanings: Meanings, opens_sentence: bool = False) -> bool:
    """Whether putting the new words for the old leaves the meaning as it was."""
    if abs(len(old) - len(new)) > _MOST_FILLERS:
        return False
    if len(old) != len(new) and "".join(old).lower() == "".join(new).lower():  # A space or a hyphen came or went.
        return _DIGITS.findall(" ".join(old)) == _DIGITS.findall(" ".join(new))
    language = meanings.language
    old, new = _without_fillers(old, meanings), _without_fillers(new, meanings)
    old_forms, new_forms = list(map(language.plain_form, old)), list(map(language.plain_form, new))
    if old_forms == new_forms:
        return True
    if not old or not new:
        return False
    if len(old) <= _WORDS_IN_A_DATE and sorted(old_forms) == sorted(new_forms):
        return sum(map(str.isalpha, old_forms)) == 1  # 17 May and May 17.
    pairs = enumerate(zip(old, new, strict=False))
    return len(old) == len(new) and all(
        _respelt(*pair, language, opens_sentence and at == 0) and not meanings.are_opposites(*pair)
        for at, pair in pairs
    )


def _without_fillers(found: Sequence[str], meanings: Meanings) -> list[str]:
    return [word for word in found if word.lower() not in meanings.fillers]


def _respelt(old: str, new: str, language: ArticleLanguage, opens_sentence: bool) -> bool:
    first, second = language.plain_form(old), language.plain_form(new)
    if first == second:
        return True
    if _DIGITS.search(old + new) or words.is_unspaced(old + new):
        return False
    if first + "s" == second or second + "s" == first:
        return True
    listed = [words.fold(word) in language.frequencies for word in (old, new)]
    capitals_mark_names = language.capitals_mark_names and not opens_sentence
    if old[0].isupper() and new[0].isupper() and (capitals_mark_names or listed != [False, True]):
        return False
    if language.stem(first) == language.stem(second):
        return True
    distance, length = OSA.distance(first, second), min(len(first), len(second))
    if all(listed):  # Two real words, such as "legal" and "illegal", unless they are "colour" and "color".
        return distance == 1 and length >= 5 and first[:3] == second[:3]
    return distance <= (2 if length >= 5 else 1)
