"""Reading the word lists that are kept in data files."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files


def word_lists(package: str, name: str) -> Mapping[str, frozenset[str]]:
    """The lists of a TOML file in which each value is a string of words separated by spaces."""
    lists = tomllib.loads((files(package) / name).read_text("utf-8"))
    return {key: frozenset(words.split()) for key, words in lists.items()}
