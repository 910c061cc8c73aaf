"""Counts as sites and spreadsheets display them: "19.946", "1,2 Mio.", "1.9万", "2.5 लाख"."""

import re
from functools import cache

from icu4py.messageformat import MessageFormat

# Asked in this order about a suffix that the text's own language does not know.
_LANGUAGES = "en de es pt fr ru ja zh zh-TW ko hi ar it nl pl id th uk cs sv fa bn el he ro hu fi".split()  # noqa: SIM905
_NUMBER = re.compile(r"(?P<sign>[-−]?)(?P<digits>\d{1,15}(?:[.,٫٬'’\s]\d{1,15}){0,5})\s*(?P<suffix>[^\s\d]*)")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?[eE]\+?0?\d")
_SEPARATOR = re.compile(r"\D")
_DECORATION = ".\u200e\u200f"


def parse_count(text: str, language: str = "en") -> int | None:
    """The first count in `text`. The language settles suffixes that differ: "B" is a thousand in Turkish."""
    if text.isdecimal() and len(text) <= 15:
        return int(text)
    if _SCIENTIFIC.fullmatch(text):
        return round(float(text.replace(",", ".")))
    found = _NUMBER.search(text)
    if not found:
        return None
    scale = _scale(found["suffix"].strip(_DECORATION).casefold(), language)
    groups = _SEPARATOR.split(found["digits"])
    # Counts are whole, so a last group of three is thousands, unless a suffix makes room for decimals.
    has_fraction = len(groups) > 1 and (scale > 1 or len(groups[-1]) != 3)
    fraction = groups.pop() if has_fraction else "0"
    count = round(float(f"{''.join(groups)}.{fraction}") * scale)
    return -count if found["sign"] else count


def _scale(suffix: str, language: str) -> int:
    if not suffix:
        return 1
    return next((_suffixes(code)[suffix] for code in (language, *_LANGUAGES) if suffix in _suffixes(code)), 1)


@cache
def _suffixes(language: str) -> dict[str, int]:
    """What each suffix multiplies by, learnt from how ICU writes the powers of ten."""
    compact = MessageFormat("{n, number, ::compact-short}", language)
    suffixes: dict[str, int] = {}
    for power in range(3, 10):
        found = _NUMBER.search(compact.format({"n": 10**power}))
        if found and found["suffix"]:
            shown = int(_SEPARATOR.sub("", found["digits"]))
            suffixes.setdefault(found["suffix"].strip(_DECORATION).casefold(), 10**power // shown)
    return suffixes
