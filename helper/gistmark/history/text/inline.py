"""Markup within a sentence: bold and italics, HTML tags, superscripts and the language converter."""

import re

from gistmark.history.text.language import grammar

GAP = " … "
"""A placeholder for something that readers see but the wikitext does not contain, such as a template's output."""

_PLAIN = "0123456789+-−()"
_SCRIPTS = {"sup": str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾"), "sub": str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎")}
_SCRIPT = re.compile(r"<(su[pb])\b[^<>]*+>([^<>]*+)</\1>", re.IGNORECASE)
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]*+>", re.IGNORECASE)
_HTML_BREAK = re.compile(r"</?(?:br|p|div|li|tr|hr|dd|dt|center|blockquote|h\d)\b[^<>]*+>", re.IGNORECASE)
# A wiki shows a tag that it does not know, such as <CR>. One that closes or has attributes is taken for an extension's.
_TAG_NAMES = "|".join(sorted(grammar("all", "tags")))
_HTML_TAG = re.compile(rf"<(?:/[a-z]|(?:{_TAG_NAMES})\b|([a-z]\w*+)(?:[^<>=/]*+[=/]|(?=>[^<]*+</\1>)))[^<>]*+>", re.I)
# https://www.mediawiki.org/wiki/Writing_systems/Syntax
_CONVERTED = re.compile(r"-\{(?!\{)(?:([\w ;-]*+)\|)?+((?:[^{}]++|\{\{[^{}]*+\}\})*+)\}-")
_VARIANT = re.compile(r"(?:[^;:=]*+=>)?\s*+[a-z]{2,3}(?:-[a-z]++)*+\s*+:([^;]*+)", re.IGNORECASE)
_HIDDEN_RULES = frozenset("HT-")


def strip_styles(line: str) -> str:
    """The line without quote marks and tags. The cells of an HTML table become those of a wikitext table."""
    if "''" in line:
        if line.count("'''") == 1:  # The end of italics, and then an apostrophe.
            line = line.replace("'''s", "'s")
        line = line.replace("'''", "").replace("''", "")
    if "<" not in line:
        return line
    line, cells = _HTML_CELL.subn("||", _SCRIPT.sub(lambda tag: scripted(tag[2], tag[1].lower()), line))
    line = _HTML_TAG.sub("", _HTML_BREAK.sub("\n", line)).strip()
    return f"|{line}" if cells and not line.startswith("|") else line


def scripted(text: str, tag: str) -> str:
    """The text of a "sup" or "sub" tag, written so that 10⁶ does not become 106."""
    text = text.strip().replace("&minus;", "−")
    if not text.strip(_PLAIN):
        return text.translate(_SCRIPTS[tag])
    return f"^{text}" if text[0] in _PLAIN else text


def first_variants(line: str) -> str:
    """The line with the first wording of each -{zh-cn:…;zh-tw:…}- in its place."""
    return _CONVERTED.sub(_first_variant, line)


def _first_variant(rule: re.Match[str]) -> str:
    flags = {flag.strip() for flag in (rule[1] or "").split(";")}
    if flags & _HIDDEN_RULES:
        return ""
    variant = None if "R" in flags else _VARIANT.match(rule[2])
    return variant[1].strip() if variant else rule[2]
