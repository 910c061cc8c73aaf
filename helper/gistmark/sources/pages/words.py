"""The word lists of words.toml, as regular expressions."""

import re
import tomllib
from collections.abc import Mapping
from importlib.resources import files
from types import MappingProxyType

_TABLES = tomllib.loads(files(__package__).joinpath("words.toml").read_text("utf-8"))
NAMES: Mapping[str, re.Pattern[str]] = MappingProxyType(
    {key: re.compile("|".join(words), re.MULTILINE) for key, words in _TABLES["names"].items()}
)
"""For the words of an element's class and id, one to a line."""


def any_of(key: str) -> str:
    """A group that matches each entry of a list of the page's visible words."""
    return f"(?:{'|'.join(_TABLES['text'][key])})"
