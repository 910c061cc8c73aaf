"""One line of wikitext as a reader sees it."""

import html
import re
from collections.abc import Mapping

import msgspec

from gistmark.history.text.enclosures import OPAQUE_TAGS, REDIRECT
from gistmark.history.text.inline import GAP, first_variants, strip_styles
from gistmark.history.text.language import grammar
from gistmark.history.text.links import FILE_NAME, Links
from gistmark.history.text.templates import CAPTION, Field, Templates, is_fact

LONGEST_LINE = 40_000
"""Characters read of one line. The longest real paragraphs, with their references, are a quarter of this."""
_DEEPEST_HEADING = 6
_PROSE_IN_A_CELL = 100  # Characters. A longer value is read as sentences.

# Each pattern stops at the next mark of its own sort, so that unclosed marks cost linear time.
COMMENT = re.compile(r"<!--(.*?)(?:-->|$)", re.DOTALL)
OPAQUE = re.compile(rf"<({OPAQUE_TAGS})\b[^<>]*+(?:(?<=/)>|>(?:[^<]++|<(?!/?\1\b))*+(?:</\1\s*>)?|$)", re.IGNORECASE)
_FORMULA = re.compile(r"<math\b[^<>]*+>(?:[^<]++|<(?!/?math\b))*+</math>")
_FOOTNOTE_BEFORE_WORD = re.compile(r"</ref>(?=[A-Za-zА-я])")  # Its mark keeps the words apart.
_GALLERY_LINE = re.compile(rf"<gallery>\s*+(?:[^\s:|.]++:)?([^|<>]*{FILE_NAME.pattern}.*)", re.IGNORECASE)
_NOWIKI = re.compile(r"<nowiki>((?:[^<]++|<(?!/?nowiki>))*+)</nowiki>")
_CELL_BORDER = re.compile(r"\|\||!!")
_NAMED_CELL = re.compile(r"\s*([\w -]{1,40}+)=(.*)", re.DOTALL)
_BROKEN_MARKUP = re.compile(
    r"\b(?:style|class|v?align|width|border|bgcolor|cell\w+|\w+span|scope|ref name)\s*="
    r"|^(?-i:[a-z][\w-]{1,30}+) ?=|\dpx\b|^(?:thumb|right|left)$|^(?:category|image|file):",
    re.IGNORECASE,
)
# The fields of a template that has lost its opening braces, with what is left of its name.
_STRAY_FIELDS = re.compile(r"(?:\b[Cc]it\w{1,6} )?(?:\b\w{1,20}+ ?)?(?:\| *+[\w -]{1,40}+=[^|}]*+)++")
_BOOK_NUMBER = re.compile(r"\(?ISBN[ :-]*+[\dX -]*\)?")
_SWITCH = re.compile(r"__[^\W\d]{1,40}__")
# Patterns that scan all prose begin with one set of characters, which the engine searches for quickly.
# Single brackets are text, and so are < and > where they are no part of a tag.
_LEFT_OVER = re.compile(
    r"[][{}|<>='&\x00-\x08\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069]"
    r"(?:(?<==)=+|(?<=')'+|(?<=\[)\[+|(?<=\])\]+|(?<=&)#?\w+;|(?<=<)(?![ \d])|(?<=[^ (]>)|(?<![][<>='&]))"
)
_IN_ANGLE_BRACKETS = re.compile(r"<(\w[^<>\n]{0,60}+)>")
_GAP_BETWEEN_SENTENCES = re.compile(r"(?<![^\n.!?]) *+(?:… ++)++")
_GAP_BEFORE_PUNCTUATION = re.compile(r"… (?=[,.;:)])")
_EMPTY_BRACKETS = re.compile(r"\([ ,;:]*+\) ?")
# A full stop ends a sentence unless a small letter follows, or it follows an initial, an ordinal or a short title.
_LONGEST_ABBREVIATION = max(map(len, grammar("all", "abbreviations")))
_NO_ABBREVIATION = "".join(rf"(?<!\b{re.escape(word)}\.)" for word in sorted(grammar("all", "abbreviations")))
_NO_ABBREVIATION += r"(?!(?<=[ap]\.m\.) [A-Z]{2,4}\b)"  # A time zone follows: "3 p.m. EDT".
_SENTENCE_END = re.compile(
    r"([.!?。！？।\n](?:(?<![.!?])|(?=[\"”)]? (?![a-zа-я]))"
    rf"(?:(?<=\w{{{_LONGEST_ABBREVIATION + 1}}}.)|(?<!\b[A-Z\d].)(?<!\b\d\d.){_NO_ABBREVIATION})[\"”)]? ))"
)
_HAS_WORD = re.compile(r"[^\W_]").search


class Passage(msgspec.Struct, gc=False):
    sentences: tuple[str, ...]
    fields: tuple[Field, ...]
    heading: int
    """The level of a heading, and 0 for any other line."""
    text: str
    """All that the line shows, with a line break after each sentence and value."""


class Cleaner:
    def __init__(self, namespaces: Mapping[str, int]) -> None:
        self.links = Links(namespaces)
        self._templates = Templates()

    def passage(self, source: str) -> Passage:
        line, captions = self.without_links(source)
        in_table = line.startswith(("|", "!", "{|"))
        fields: list[Field] = []
        if "{{" in line:
            parts, fields = self._templates.expand(line)
            line = "".join(parts)
        if in_table:
            line, fields = "", fields + _cells(line)
        elif "|" in line:
            line = _STRAY_FIELDS.sub("\n", line)
        heading = _heading_level(line.rstrip()) if line.startswith("=") else 0
        prose = line.strip("= ") if heading else line.lstrip("*#:; ").removeprefix("----")
        if not fields and not captions:
            sentences = _sentences(tidy(prose))
            if heading and len(sentences) > 1:
                sentences = (" ".join(sentences),)
            return Passage(sentences, (), heading, "\n".join(sentences))
        fields += [Field(f"{CAPTION} {name}", strip_styles(caption)) for name, caption in captions.items()]
        facts = []
        for name, value in filter(is_fact, fields):
            if len(value) > _PROSE_IN_A_CELL and CAPTION not in name:
                prose += f"\n{value}"
            else:
                facts += [Field(name, part.strip("*#:;, ")) for part in tidy(value).split("\n") if _HAS_WORD(part)]
        sentences = _sentences(tidy(prose))
        return Passage(sentences, tuple(facts), heading, "\n".join([*sentences, *(fact.value for fact in facts)]))

    def templated(self, source: str, passage: Passage) -> list[tuple[int, int]]:
        """The ranges of a passage's text that its templates gave."""
        parts, fields = self._templates.expand(self.without_links(source)[0])
        ranges, end = [], 0
        for at, part in enumerate([*parts, *(text for field in fields for text in (field.value, ""))]):
            for sentence in _sentences(tidy(part)):
                if (start := passage.text.find(sentence, end)) >= 0:
                    end = start + len(sentence)
                    if at % 2:
                        ranges.append((start, end))
        return ranges

    def without_links(self, source: str) -> tuple[str, dict[str, str]]:
        """A line with only its templates and its table or list marks left, and the captions of its files."""
        if source.startswith(REDIRECT):
            return "", {}
        line = source[:LONGEST_LINE].replace("\n", " ").strip()
        if picture := _GALLERY_LINE.match(line):
            line = f"[[File:{picture[1].removesuffix('</gallery>')}]]"
        if "<" in line:
            if "<nowiki>" in line:
                line = _NOWIKI.sub(_escape, line)
            if "<!--" in line:
                line = COMMENT.sub("", line)
            if "</math>" in line:
                line = _FORMULA.sub(GAP, line)
            line = OPAQUE.sub("", _FOOTNOTE_BEFORE_WORD.sub("</ref> ", line)).strip()
        if "-{" in line:
            line = first_variants(line)
        line, captions = self.links.unlink(line)
        return strip_styles(line), captions


def _escape(nowiki: re.Match[str]) -> str:
    """Readers see such text as it is, so its marks must not be taken for markup."""
    return _LEFT_OVER.sub("\n", nowiki[1])


def _heading_level(line: str) -> int:
    return min(len(line) - len(line.lstrip("=")), len(line) - len(line.rstrip("=")), _DEEPEST_HEADING)


def _cells(row: str) -> list[Field]:
    if row.startswith(("{|", "|-", "|}")):
        return []
    cells = []
    for cell in _CELL_BORDER.split(row.lstrip("|!+")):
        value = cell.rpartition("|")[2]  # Attributes stand before a single bar.
        named = _NAMED_CELL.match(value)  # A field of a template whose braces do not match.
        cells.append(Field(named[1].strip(), named[2].strip()) if named else Field("", value.strip()))
    return cells


def tidy(text: str) -> str:
    """Whatever markup is left is broken, and ends the sentence there."""
    if "&" in text:
        text = html.unescape(text).replace("\u00ad", "")
    if "ISBN" in text:
        text = _BOOK_NUMBER.sub("\n", text)
    if "__" in text:
        text = _SWITCH.sub("", text)
    text = _without_left_over(text).replace("\u00a0", " ").replace("\t", " ")
    if "  " in text:
        text = " ".join(filter(None, text.split(" ")))
    if "… " in text:
        text = _GAP_BEFORE_PUNCTUATION.sub("…", _GAP_BETWEEN_SENTENCES.sub("\n", text))
    return _EMPTY_BRACKETS.sub("", text) if "(" in text else text


def _without_left_over(text: str) -> str:
    """Tags have been taken out, so a few words in angle brackets are text."""
    if "<" not in text:
        return _LEFT_OVER.sub("\n", text)
    parts = [_LEFT_OVER.sub("\n", part) for part in _IN_ANGLE_BRACKETS.split(text)]
    return "".join([f"<{part}>" if at % 2 else part for at, part in enumerate(parts)])


def _sentences(text: str) -> tuple[str, ...]:
    parts = [*_SENTENCE_END.split(text), ""]
    sentences = [(body + end).strip() for body, end in zip(parts[::2], parts[1::2], strict=True)]
    # Testing every sentence would take longer than all the rest.
    if "=" in text or "\n" in text or "px" in text or ":" in text[:10] or FILE_NAME.search(text):
        sentences = [found for found in sentences if not (_BROKEN_MARKUP.search(found) or FILE_NAME.search(found))]
    return tuple(filter(_HAS_WORD, sentences))
