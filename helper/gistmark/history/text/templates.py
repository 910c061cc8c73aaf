"""What a template shows: some words within its sentence, or named facts as in an infobox."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import mwparserfromhell
from mwparserfromhell.nodes import Template
from mwparserfromhell.wikicode import Wikicode

from gistmark.history.text.inline import GAP, scripted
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
_KIND = re.compile("|".join(f"(?P<{kind}>{'|'.join(names)})" for kind, names in _RULES["names"].items()), re.DOTALL)
_UNSEEN_KINDS = ("tag", "citation", "silent")
_CHARACTERS: dict[str, str] = _RULES["characters"]
_OPENINGS: dict[str, str] = _RULES["openings"]
_PARAMETERS: dict[str, list[str]] = _RULES["parameters"]
_FRENCH_QUOTATION = re.compile(r"\{\{\s*[Cc]itation\s*\|([^=|]+\}\})")  # Elsewhere the name is that of a citation.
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
_FIELDS_OF_A_BOX = 3
_WORDS_OF_A_TITLE = 3  # Fewer are as likely to be a code or an option.

_Place = Literal["block", "sentence", "field"]
"""Where a template stands: at the start of a paragraph, among words or in a list, or within another template."""


class Field(NamedTuple):
    """A value in an infobox, with its name, or in a table, with none."""

    name: str
    value: str


def template_kind(name: str) -> str | None:
    """The list of templates.toml that has a name."""
    found = _KIND.fullmatch(name.strip().lower().replace("_", " "))
    return found.lastgroup if found else None


def is_fact(field: Field) -> bool:
    """Whether a field says something about the subject, and not about how the page looks."""
    name, value = field
    if CAPTION in name:
        return True
    return not (_LAYOUT_FIELD.search(name) or _LAYOUT_VALUE.search(value) or FILE_NAME.search(value))


class Templates:
    """Reads each distinct template once."""

    def __init__(self) -> None:
        self._read = cache(_read)

    def expand(self, line: str) -> tuple[list[str], list[Field]]:
        """The line's own text and its templates' words by turns, and the fields of its boxes. It holds no links."""
        parts: list[str] = []
        fields: list[Field] = []
        end = 0
        place: _Place = "block"
        for start, stop, template in outermost_templates(line):
            if line[end:start].strip(": "):
                place = "sentence"
            text, found = self._read(template, place)
            parts += line[end:start], _set_apart(text, line[start - 1 : start], line[stop : stop + 1])
            fields += found
            end = stop
        return [*parts, line[end:]], fields


def _set_apart(text: str, before: str, after: str) -> str:
    """Keep a template's number from running into its neighbours, which would make another number."""
    return " " * (text[:1].isdecimal() and before.isalnum()) + text + " " * (text[-1:].isdecimal() and after.isalnum())


def outermost_templates(line: str) -> list[tuple[int, int, str]]:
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


def _read(source: str, place: _Place) -> tuple[str, tuple[Field, ...]]:
    if not source or len(source) > _LONGEST or source.count("{{") > _MOST_INNER:
        return "", ()
    source = _FRENCH_QUOTATION.sub(r"{{nobr|\1", source)
    if template_kind(source[2:-2].partition("|")[0]) in _UNSEEN_KINDS:
        return "", ()
    fields: list[Field] = []
    code = mwparserfromhell.parse(_LONE_BRACE.sub(" ", source), skip_style_tags=True)
    if not code.nodes or not isinstance(code.nodes[0], Template):
        return "", ()
    return _show(code.nodes[0], fields, place), tuple(fields)


def _show_all(code: Wikicode, fields: list[Field]) -> str:
    parts = (_show(node, fields, "field") if isinstance(node, Template) else str(node) for node in code.nodes)
    return "".join(parts).strip()


def _show(template: Template, fields: list[Field], place: _Place) -> str:
    written = str(template.name).strip()
    name, kind = written.lower(), template_kind(written)
    if kind in _UNSEEN_KINDS:
        return ""
    if name.startswith("formatnum:"):
        return written.partition(":")[2]
    if name in _CHARACTERS or not template.params:
        return written if place != "block" and _COUNTRY_CODE.fullmatch(written) else _CHARACTERS.get(name, "")
    values, named = _parameters(template, fields)
    if values and name in _OPENINGS:
        return _OPENINGS[name] + values[0]
    if values and kind:
        return _listed(kind, values, dict(named))
    # "_" stands for a template that an earlier line opened.
    if name == "_" or (len(named) >= _FIELDS_OF_A_BOX and template.params[0].showkey and not _is_link(named, place)):
        fields += named
        fields += (Field("", value) for value in values if name == "_")
        return ""
    fields += (
        field for field in named if _QUANTITY.fullmatch(field.value) and field.name not in _PARAMETERS["settings"]
    )
    if name.startswith("coor"):
        return " ".join(value for value in values if ":" not in value) if place == "field" else ""
    return _unlisted(values, named, place)


def _parameters(template: Template, fields: list[Field]) -> tuple[list[str], list[Field]]:
    values, named = [], []
    for parameter in template.params:
        key, value = str(parameter.name).strip(), _show_all(parameter.value, fields)
        if value and (key.isdigit() or key in _PARAMETERS["texts"]):
            values.append(value)
        elif value:
            named.append(Field(key, value))
    return values, named


def _is_link(named: list[Field], place: _Place) -> bool:
    """Whether a template in a sentence or a list has a title, as a link to another site does."""
    return place == "sentence" and any(field.name in _PARAMETERS["titles"] for field in named)


def _listed(kind: str, values: list[str], named: dict[str, str]) -> str:
    match kind:
        case "quotation":
            return f"\n{values[0]}\n"
        case "second_value":
            return values[:2][-1]
        case "last_value":
            return values[-1]
        case "measure":
            is_range = len(values) > 3 and _QUANTITY.fullmatch(values[2])
            return " ".join(values[: 4 if is_range else 2])
        case "value":
            power = f" × 10{scripted(named['e'], 'sup')}" if "e" in named else ""
            units = [named[key] for key in _PARAMETERS["units"] if key in named]
            return " ".join([" ± ".join(values[:2]) + power, *units])
        case "fraction":
            return " ".join([*values[:-2], "/".join(["1", *values][-2:])])
        case "sup" | "sub":
            return scripted(values[0], kind)
    return values[0]


def _unlisted(values: list[str], named: list[Field], place: _Place) -> str:
    if place == "sentence":
        titles = [field.value for field in named if field.name in _PARAMETERS["titles"]]
        titles += [value for value in values if value.count(" ") + 1 >= _WORDS_OF_A_TITLE]
        if titles:
            return titles[0]
    # Any wiki's templates for dates and quantities take bare numbers.
    if any(map(_QUANTITY.fullmatch, values)):
        is_date = len(values[0]) == len("1874") and all(map(str.isdigit, values))
        return ("-" if is_date else " ").join(values[:3])
    if place == "field":
        return "\n".join(values)
    return GAP if values and place == "sentence" else ""
