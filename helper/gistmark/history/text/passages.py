"""One line of wikitext as a reader sees it."""

import html
import re
from collections.abc import Callable

import msgspec

from gistmark.history.text.enclosures import OPAQUE_TAGS
from gistmark.history.text.links import FILE_NAME, Links
from gistmark.history.text.templates import CAPTION, Field, expand, is_fact

LONGEST_LINE = 40_000
"""Characters read of one line. The longest real paragraphs, with their references, are a quarter of this."""
_PROSE_IN_A_CELL = 100

# Each pattern stops at the next mark of its own sort, so that unclosed marks cost linear time.
_COMMENT = re.compile(r"<!--.*?(?:-->|$)")
OPAQUE = re.compile(rf"<({OPAQUE_TAGS})\b[^<>]*+(?:(?<=/)>|>(?:[^<]++|<(?!/?\1\b))*+(?:</\1\s*>)?|$)", re.IGNORECASE)
_NOWIKI = re.compile(r"<nowiki>((?:[^<]++|<(?!/?nowiki>))*+)</nowiki>")
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]*+>", re.IGNORECASE)
_HTML_BREAK = re.compile(r"</?(?:br|p|div|li|tr|hr|blockquote|h\d)\b[^<>]*+>", re.IGNORECASE)
_HTML_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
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
_REDIRECT_OR_SWITCH = re.compile(r"__[A-Z]+__|^#[A-ZА-Я]{5,}")
# Patterns that scan all prose begin with one set of characters, which the engine searches for quickly.
_LEFT_OVER = re.compile(
    r"[][{}|<>='&\x00-\x08\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069](?:(?<==)=+|(?<=')'+|(?<=&)#?\w+;|(?<![='&]))"
)
_EMPTY_BRACKETS = re.compile(r"\([ ,;:]*+\) ?")
# A full stop ends a sentence unless a small letter follows, or it follows an initial, an ordinal or a short title.
_SENTENCE_END = re.compile(
    r"([.!?。！？।\n](?:(?<![.!?])|(?<!\b[A-Z\d].)(?<!\b\d\d.)(?<!\b(?:St|Mr|Dr|ca|No|vs).)[\"”)]? (?![a-zа-я])))"
)
_HAS_WORD = re.compile(r"[^\W_]").search


class Passage(msgspec.Struct, gc=False):
    sentences: list[str]
    fields: list[Field]
    heading: bool
    text: str
    """All that the line shows, with a line break after each sentence and value."""


def read_passage(source: str, links: Links, read_template: Callable[[str], tuple[str, tuple[Field, ...]]]) -> Passage:
    line = source[:LONGEST_LINE].strip()
    if "<" in line:
        line = OPAQUE.sub("", _COMMENT.sub("", _NOWIKI.sub(_escape, line)))
    line, captions = links.unlink(line)
    line = _strip_styles(line)
    in_table = line.startswith(("|", "!", "{|"))
    fields: list[Field] = []
    if "{{" in line:
        line, fields = expand(line, read_template)
    if in_table:
        line, fields = "", fields + _cells(line)
    elif "|" in line:
        line = _STRAY_FIELDS.sub("\n", line)
    heading = line.startswith("=") and line.endswith("=")
    prose = [line.strip("= ") if heading else _list_item(line)]
    fields += [Field(f"{CAPTION} {name}", _strip_styles(caption)) for name, caption in captions.items()]
    facts = []
    for name, value in filter(is_fact, fields):
        if len(value) > _PROSE_IN_A_CELL and CAPTION not in name:
            prose.append(value)
        else:
            facts += [Field(name, part.strip("*#:;, ")) for part in _tidy(value).split("\n") if _HAS_WORD(part)]
    sentences = _sentences(_tidy("\n".join(prose)))
    return Passage(sentences, facts, heading, "\n".join(sentences + [fact.value for fact in facts]))


def _escape(nowiki: re.Match[str]) -> str:
    """Readers see such text as it is, so its marks must not be taken for markup."""
    return _LEFT_OVER.sub("\n", nowiki[1])


def _list_item(line: str) -> str:
    return "" if _REDIRECT_OR_SWITCH.match(line) else line.lstrip("*#:; ")


def _strip_styles(line: str) -> str:
    if line.count("'''") == 1:  # The end of italics, and then an apostrophe.
        line = line.replace("'''s", "'s")
    line = line.replace("'''", "").replace("''", "")
    if "<" not in line:
        return line
    line, cells = _HTML_CELL.subn("||", line)
    line = _HTML_TAG.sub("", _HTML_BREAK.sub("\n", line)).strip()
    return f"|{line}" if cells and not line.startswith("|") else line


def _cells(row: str) -> list[Field]:
    if row.startswith(("{|", "|-", "|}")):
        return []
    cells = []
    for cell in _CELL_BORDER.split(row.lstrip("|!+")):
        value = cell.rpartition("|")[2]  # Attributes stand before a single bar.
        named = _NAMED_CELL.match(value)  # A field of a template whose braces do not match.
        cells.append(Field(named[1].strip(), named[2].strip()) if named else Field("", value.strip()))
    return cells


def _tidy(text: str) -> str:
    """Whatever markup is left is broken, and ends the sentence there."""
    if "&" in text:
        text = html.unescape(text).replace("\u00ad", "")
    if "ISBN" in text:
        text = _BOOK_NUMBER.sub("\n", text)
    if "__" in text:
        text = _REDIRECT_OR_SWITCH.sub("", text)
    text = _LEFT_OVER.sub("\n", text).replace("\u00a0", " ").replace("\t", " ")
    if "  " in text:
        text = " ".join(filter(None, text.split(" ")))
    return _EMPTY_BRACKETS.sub("", text) if "(" in text else text


def _sentences(text: str) -> list[str]:
    parts = [*_SENTENCE_END.split(text), ""]
    sentences = [(body + end).strip() for body, end in zip(parts[::2], parts[1::2], strict=True)]
    # Testing every sentence would take longer than all the rest.
    if "=" in text or "\n" in text or "px" in text or ":" in text[:10] or FILE_NAME.search(text):
        sentences = [found for found in sentences if not (_BROKEN_MARKUP.search(found) or FILE_NAME.search(found))]
    return list(filter(_HAS_WORD, sentences))
