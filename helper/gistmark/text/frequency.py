"""How common a word is in its language at large."""

from collections.abc import Mapping
from functools import cache

RAREST = 1e-6
"""The lists end here, so this is the most that an unlisted word's frequency can be."""

_LIST_NAMES = {"no": "nb", "hr": "sh", "tl": "fil"}


@cache
def frequencies(language: str | None) -> Mapping[str, float]:
    """Each folded word's share of running text, commonest first. Empty for a language with no list."""
    if language is None:
        return {}
    import wordfreq

    name = _LIST_NAMES.get(language, language)
    if name not in wordfreq.available_languages("small"):
        return {}
    # wordfreq's own look-ups need extra tokenizers for Chinese, Japanese and Korean; its table does not.
    return wordfreq.get_frequency_dict(name, "small")
