"""Reading the word lists that are kept in data files."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files


def word_lists(package: str, name: str, separator: str | None = None) -> Mapping[str, frozenset[str]]:
    """The lists of a TOML file in which each value is one string, of entries separated by spaces or `separator`."""
    lists = tomllib.loads((files(package) / name).read_text("utf-8"))
    return {key: frozenset(" ".join(entry.split()) for entry in text.split(separator)) for key, text in lists.items()}
