"""Text that was altered so that it looks the same on screen, as bots do to get a copy past a filter."""

import regex

# The Cyrillic and Greek letters that common fonts draw exactly as the Latin ones below them.
_CYRILLIC = "аеорсухіјѕԁԛԝһАВЕКМНОРСТХУІЈЅ"
_LATIN = "aeopcyxijsdqwhABEKMHOPCTXYIJS"
_GREEK = "οναιρκυϲΑΒΕΖΗΙΚΜΝΟΡΤΥΧ"
_LATIN_FOR_GREEK = "ovaipkucABEZHIKMNOPTYX"
_TO_LATIN = str.maketrans(_CYRILLIC + _GREEK, _LATIN + _LATIN_FOR_GREEK)
_TO_CYRILLIC = str.maketrans(_LATIN, _CYRILLIC)

_SIGN = regex.compile(r"[\u0370-\u052f\u202e\u00ad\u200b\u2060\ufeff]")
_REVERSED = regex.compile(r"\u202e([^\u202c\u202d\n]*)\u202c?")
_INVISIBLE = regex.compile(r"[\u00ad\u200b\u2060\ufeff]")
_MIXED = regex.compile(r"[a-zA-Z][\u0370-\u052f]|[\u0370-\u052f][a-zA-Z]")
_WORD = regex.compile(r"\p{L}+")
_OTHER_SCRIPT = regex.compile(r"[\u0370-\u052f]")
_LATIN_LETTER = regex.compile(r"[a-zA-Z]")


def as_it_looks(text: str) -> str:
    """The text as a reader sees it: in reading order, in one alphabet, and without invisible characters."""
    if text.isascii() or not _SIGN.search(text):
        return text
    text = _REVERSED.sub(lambda run: run[1][::-1], _INVISIBLE.sub("", text))
    if not _MIXED.search(text):
        return text
    # Only letters with no look-alike show which alphabet the text really uses.
    in_latin = len(_LATIN_LETTER.findall(text.translate(_TO_CYRILLIC))) >= len(
        _OTHER_SCRIPT.findall(text.translate(_TO_LATIN))
    )
    table, stranger = (_TO_LATIN, _OTHER_SCRIPT) if in_latin else (_TO_CYRILLIC, _LATIN_LETTER)

    def mend(word: regex.Match[str]) -> str:
        mended = word[0].translate(table)
        return word[0] if stranger.search(mended) else mended

    return _WORD.sub(mend, text)


def is_disguised(text: str) -> bool:
    """Invisible characters alone are no disguise, since editors and sites add them."""
    return not text.isascii() and as_it_looks(text) != _INVISIBLE.sub("", text)
