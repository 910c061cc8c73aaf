"""Words that give a comment's purpose away, whatever its subject. The lists are in cue_words.toml."""

import tomllib
from importlib.resources import files
from types import MappingProxyType

_LISTS = MappingProxyType(tomllib.loads((files(__package__) / "cue_words.toml").read_text("utf-8")))


def _words(name: str) -> frozenset[str]:
    return frozenset(_LISTS[name].split())


NEGATIONS = _words("negations")
SELF = _words("self")
ADDRESS = _words("address")
REASONING = _words("reasoning")
ASKING = _words("asking")
TROUBLE = _words("trouble")
PRAISE = _words("praise")
LAUGHTER = _words("laughter")
PROMOTING = _words("promoting")
PLEADING = _words("pleading")
LEANING = _words("leaning")
OWNING = _words("owning")
WORKS = _words("works")
INVITING = _words("inviting")
INVITED = _words("invited")
FILLER = _words("filler") | PRAISE | LAUGHTER
