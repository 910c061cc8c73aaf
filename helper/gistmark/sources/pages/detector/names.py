"""What a site's developers called an element."""

import re
from collections.abc import Callable
from functools import lru_cache

from gistmark.sources.pages.element import Element, Naming, split_naming

WORD_IN_NAME = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
REMEMBERED = 8192


def named(pattern: str) -> Callable[[Element], bool]:
    """A test for such a word in an element's names. "postBody js-x" has the words post, body, js and x."""
    wanted = re.compile(pattern, re.MULTILINE)

    @lru_cache(maxsize=REMEMBERED)
    def has_word(naming: Naming) -> bool:
        return bool(wanted.search(_words(naming)))

    return lambda element: has_word(element.naming)


@lru_cache(maxsize=REMEMBERED)
def _words(naming: Naming) -> str:
    """One to a line. A custom element's tag is a name too."""
    tag, values = split_naming(naming)
    names = [tag, *values] if "-" in tag else values
    return "\n".join(WORD_IN_NAME.findall(" ".join(names))).lower()
