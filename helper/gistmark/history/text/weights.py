"""The coefficients of a logistic regression that tells which words of an edit its editor would put in a summary.

A word's worth as a keyword is its odds: e to the sum of its features, each times its coefficient.
"""

import tomllib
from pathlib import Path
from types import MappingProxyType

WEIGHTS_FILE = Path(__file__).with_name("weights.toml")
WEIGHTS: MappingProxyType[str, float] = MappingProxyType(tomllib.loads(WEIGHTS_FILE.read_text("utf-8")))
