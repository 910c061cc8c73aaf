"""What MediaWiki's conventions say about titles, user names, hosts and lines."""

import re
import unicodedata

_WIKIMEDIA_HOST = re.compile(
    r"(^|\.)(wik(ipedia|tionary|ibooks|inews|iquote|isource|iversity|ivoyage|idata|imedia|ifunctions)|mediawiki)\.org$"
)
# Wikimedia's bot policies ask for such a name. In small letters it also ends a few surnames and words.
_BOT_NAME = re.compile(r"(Bot|BOT|Бот|(?<![Tt]al)(?<![Aa]b)(?<![Cc]a)(?<![Cc]ha)(?<![Ss]a)bot|\bбот)(?![a-zа-я])")


def plain_title(title: str) -> str:
    """A title as a wiki prints it, whether it was typed or taken from an address."""
    return " ".join(unicodedata.normalize("NFC", title).replace("_", " ").split())


def same_title(typed: str, title: str) -> bool:
    """Wikis write a first letter as a capital, so it may be typed small."""
    typed, title = plain_title(typed), plain_title(title)
    return title in (typed, typed[:1].upper() + typed[1:])


def named_as_bot(user: str | None) -> bool:
    return bool(user and _BOT_NAME.search(user))


def is_wikimedia(host: str | None) -> bool:
    return bool(host and _WIKIMEDIA_HOST.search(host))


def split_lines(text: str) -> list[str]:
    """Early revisions hold carriage returns. XML reads those as line feeds, so every source must."""
    return (text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text).split("\n")
