"""What exports call their columns, and the cells that have a meaning of their own."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from pathlib import Path

_WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
KEYS = {meaning: tuple(keys.split()) for meaning, keys in _WORDS["keys"].items()}
CELLS = {meaning: frozenset(cells) for meaning, cells in _WORDS["cells"].items()}
_NOTE = re.compile(r"\([^()]*\)$")
_NOT_LETTER = re.compile(r"[\W_]")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """`Published At (UTC)`, `published_at` and `publishedAt` are one name."""
    return _NOT_LETTER.sub("", unicodedata.normalize("NFKD", _NOTE.sub("", name.strip())).casefold())


NAMES = {field: [fold(name) for name in names.split()] for field, names in _WORDS["columns"].items()}
NAMES["author"][:0] = [holder + key for holder in KEYS["person"] for key in KEYS["person_name"]]
_FIELDS = {name: field for field, names in reversed(NAMES.items()) for name in names}


def field_of(name: str) -> str | None:
    return _FIELDS.get(fold(name[:100]))


def named_for(field: str, columns: list[str]) -> list[str]:
    """The columns whose name says that they hold `field`, likeliest first."""
    by_name = {fold(column): column for column in reversed(columns)}
    return [by_name[name] for name in NAMES[field] if name in by_name]
