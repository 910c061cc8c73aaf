"""What a template shows: some words within its sentence, or named facts as in an infobox."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import mwparserfromhell
from mwparserfromhell.nodes import Template
from mwparserfromhell.wikicode import Wikicode

from gistmark.history.text.links import FILE_NAME

CAPTION = "caption"
"""Part of the name of any field that holds a caption."""

# mwparserfromhell takes seconds over a few kilobytes of unclosed braces, so it sees only balanced, bounded text.
_DEEPEST = 6
_LONGEST = 8_000
_MOST_INNER = 100
_BRACES = re.compile(r"\{\{|\}\}")
_LONE_BRACE = re.compile(r"(?<!\{)\{(?!\{)|\{(?=\{\{)|(?<!\})\}(?!\})|[\[\]<]")

_RULES = tomllib.loads(Path(__file__).with_name("templates.toml").read_text("utf-8"))
_NAMES = {kind: re.compile("|".join(names), re.DOTALL) for kind, names in _RULES["names"].items()}
_CITATION, _SILENT, _MEASURE = _NAMES["citation"], _NAMES["silent"], _NAMES["measure"]
_FIRST_VALUE, _LAST_VALUE = _NAMES["first_value"], _NAMES["last_value"]
_SPACERS: dict[str, str] = _RULES["characters"]
_COUNTRY_CODE = re.compile(r"[A-Z]{3}")
_QUANTITY = re.compile(r"[-−+]?\d[\d.,\s]*")
# A name that may be either, such as height or colour, is judged by its value.
_LAYOUT_FIELD = re.compile(
    r"(?:^|[\W_])(?:image|img|logo|file|bild|url|link|v?align|float|archive|map|pushpin)(?![a-z])"
    r"|^(?:border|reason|upright|zoom|frame)$|(?:^|_)alt\d*$|(?:col|row)span|access-?date"
    r"|(?:image|flag|logo|map|seal|coa|symbol|shield|font)[\W_]?(?:size|width|height)"
    r"|background|bgcolor|px|footnote|padding|cellspacing",
    re.IGNORECASE,
)
_LAYOUT_VALUE = re.compile(
    r"\d\s?(?:px|em)\b|#[0-9a-f]{6}|^[a-z-]+:\S|^(?:yes|no|y|n|on|off|true|false|left|right|center|auto|wikitable)$",
    re.IGNORECASE,
)
_SETTINGS = frozenset(_RULES["parameters"]["settings"])
_FIELDS_OF_A_BOX = 3


class Field(NamedTuple):
    """A value in an infobox, with its name, or in a table, with none."""

    name: str
    value: str


def is_citation(name: str) -> bool:
    return _CITATION.fullmatch(name.lstrip().lower()) is not None


def is_fact(field: Field) -> bool:
    """Whether a field says something about the subject, and not about how the page looks."""
    name, value = field
    if CAPTION in name:
        return True
    return not (_LAYOUT_FIELD.search(name) or _LAYOUT_VALUE.search(value) or FILE_NAME.search(value))


def expand(line: str, read: Callable[[str], tuple[str, tuple[Field, ...]]]) -> tuple[str, list[Field]]:
    """The line with each template's words in its place, and the fields of its boxes. It holds no links or tags."""
    shown: list[str] = []
    fields: list[Field] = []
    end = 0
    for start, stop, template in _outermost(line):
        text, found = read(template)
        shown += line[end:start], _set_apart(text, line[start - 1 : start], line[stop : stop + 1])
        fields += found
        end = stop
    return "".join(shown) + line[end:], fields


def _set_apart(text: str, before: str, after: str) -> str:
    """Keep a template's number from running into its neighbours, which would make another number."""
    return " " * (text[:1].isdigit() and before.isalnum()) + text + " " * (text[-1:].isdigit() and after.isalnum())


def _outermost(line: str) -> list[tuple[int, int, str]]:
    """Where each template stands, and its source: closed if the line leaves it open, and empty if out of bounds."""
    found = []
    start = depth = deepest = 0
    for brace in _BRACES.finditer(line):
        if brace[0] == "{{":
            if depth == 0:
                start, deepest = brace.start(), 0
            depth += 1
            deepest = max(deepest, depth)
        elif depth > 0:
            depth -= 1
            if depth == 0:
                found.append((start, brace.end(), line[start : brace.end()] if deepest <= _DEEPEST else ""))
    if depth > 0:
        found.append((start, len(line), line[start:] + "}}" * depth if deepest <= _DEEPEST else ""))
    return found


def read_template(source: str) -> tuple[str, tuple[Field, ...]]:
    if (
        not source
        or len(source) > _LONGEST
        or source.count("{{") > _MOST_INNER
        or is_citation(source[2:].partition("|")[0])
    ):
        return "", ()
    fields: list[Field] = []
    code = mwparserfromhell.parse(_LONE_BRACE.sub(" ", source), skip_style_tags=True)
    if not code.nodes or not isinstance(code.nodes[0], Template):
        return "", ()
    return _show(code.nodes[0], fields, in_field=False), tuple(fields)


def _show_all(code: Wikicode, fields: list[Field]) -> str:
    parts = (_show(node, fields, in_field=True) if isinstance(node, Template) else str(node) for node in code.nodes)
    return "".join(parts).strip()


def _show(template: Template, fields: list[Field], in_field: bool) -> str:
    written = str(template.name).strip()
    name = written.casefold()
    if is_citation(name) or _SILENT.fullmatch(name):
        return ""
    if name.startswith("formatnum:"):
        return written.partition(":")[2]
    if name in _SPACERS or not template.params:
        return written if in_field and _COUNTRY_CODE.fullmatch(written) else _SPACERS.get(name, "")
    values, named = _parameters(template, fields)
    # "_" stands for a template that an earlier line opened.
    if name == "_" or len(named) >= _FIELDS_OF_A_BOX:
        fields += named
        fields += (Field("", value) for value in values if name == "_")
        return ""
    fields += (field for field in named if _QUANTITY.fullmatch(field.value) and field.name not in _SETTINGS)
    return _inline(name, values, in_field)


def _parameters(template: Template, fields: list[Field]) -> tuple[list[str], list[Field]]:
    values, named = [], []
    for parameter in template.params:
        key, value = str(parameter.name).strip(), _show_all(parameter.value, fields)
        if value and (key.isdigit() or key in ("text", "quote")):
            values.append(value)
        elif value:
            named.append(Field(key, value))
    return values, named


def _inline(name: str, values: list[str], in_field: bool) -> str:
    if not values:
        return ""
    if _FIRST_VALUE.fullmatch(name):
        return values[0]
    if _LAST_VALUE.fullmatch(name):
        return values[-1]
    if _MEASURE.fullmatch(name):
        is_range = len(values) > 3 and _QUANTITY.fullmatch(values[2])
        return " ".join(values[: 4 if is_range else 2])
    if name.startswith("coor"):
        return " ".join(value for value in values if ":" not in value) if in_field else ""
    # Any wiki's templates for dates and quantities take bare numbers.
    if any(map(_QUANTITY.fullmatch, values)):
        is_date = len(values[0]) == len("1874") and all(map(str.isdigit, values))
        return ("-" if is_date else " ").join(values[:3])
    return "\n".join(values) if in_field else "\n"  # What it shows is unknown, so no phrase may span it.
