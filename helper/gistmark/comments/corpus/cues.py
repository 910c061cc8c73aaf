"""Words that show a comment's purpose, whatever its subject. The lists are in cue_words.toml."""

from gistmark.text.word_lists import word_lists

_LISTS = word_lists(__package__, "cue_words.toml")

NEGATIONS = _LISTS["negations"]
SELF = _LISTS["self"]
ADDRESS = _LISTS["address"]
REASONING = _LISTS["reasoning"]
ASKING = _LISTS["asking"]
TROUBLE = _LISTS["trouble"]
PRAISE = _LISTS["praise"]
LAUGHTER = _LISTS["laughter"]
PROMOTING = _LISTS["promoting"]
PLEADING = _LISTS["pleading"]
OWNING = _LISTS["owning"]
WORKS = _LISTS["works"]
INVITING = _LISTS["inviting"]
INVITED = _LISTS["invited"]
APPROVING = _LISTS["approving"]
DISAPPROVING = _LISTS["disapproving"]
REQUESTING = _LISTS["requesting"]
COMPLAINING = _LISTS["complaining"]
FILLER = _LISTS["filler"] | PRAISE | LAUGHTER
