"""The factors whose product is a word's worth as a keyword of an edit."""

from pathlib import Path

import msgspec

WEIGHTS_FILE = Path(__file__).with_name("weights.toml")


class KeywordFactors(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The first four are exponents on a quantity. Each of the rest is a factor for the words that it names."""

    rarity: float
    repeats: float
    place_in_edit: float
    place_in_fragment: float
    heading: float
    already_there: float
    """The other side of the edit has the word too."""
    title: float
    number: float
    short: float
    single_letter: float
    verb: float
    capital: float


FACTORS = msgspec.toml.decode(WEIGHTS_FILE.read_bytes(), type=KeywordFactors)
