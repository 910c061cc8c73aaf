"""Stop words for each language."""

from functools import cache
from itertools import islice

from gistmark.text.frequency import frequencies
from gistmark.text.word_lists import word_lists
from gistmark.text.words import fold

_OWN = word_lists("gistmark.text", "stop_words.toml")
# Both chosen by reading the lists: those under 200 words lack common pronouns and auxiliary verbs.
_THIN_LIST = 200
_COMMONEST = 100


def languages() -> list[str]:
    """The ISO 639-1 codes that have stop words."""
    import stopwordsiso  # Late, as it loads every list, and English needs none of them.

    return sorted(stopwordsiso.langs())


def has_stop_words(language: str) -> bool:
    return language in _OWN or language in languages()


@cache
def listed_words(language: str) -> frozenset[str]:
    """A language's list as published, which needs no word frequencies loaded."""
    published: set[str] = set()
    if language != "en":
        import stopwordsiso

        published = stopwordsiso.stopwords(language)
    return frozenset(map(fold, [*published, *_OWN.get(language, ())]))


@cache
def stop_words(language: str | None) -> frozenset[str]:
    """Folded stop words. A thin list is filled out with the language's commonest words."""
    if language is None:
        return frozenset()
    listed = listed_words(language)
    if len(listed) >= _THIN_LIST:
        return listed
    return listed.union(filter(str.isalpha, islice(frequencies(language), _COMMONEST)))
