"""What a line holds besides the words of the article: references, hidden comments, images, tags and categories."""

import re
from bisect import bisect_left
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple

from gistmark.history.text.enclosures import REDIRECT
from gistmark.history.text.inline import strip_styles
from gistmark.history.text.links import FILE_NAME, internal_link_texts
from gistmark.history.text.passages import COMMENT, LONGEST_LINE, Cleaner, tidy
from gistmark.history.text.templates import outermost_templates, template_kind

_FOOTNOTE = re.compile(r"<ref\b([^<>]*+)(?:(?<=/)>|>((?:[^<]++|<(?!/?ref\b))*+)(?:</ref\s*>)?)", re.IGNORECASE)
_FOOTNOTE_NAME = re.compile(r"""name\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s/]+))""", re.IGNORECASE)
_TEMPLATE_NAME = re.compile(r"\{\{([^{}|]*+)")
_CITATION_MARKUP = re.compile(r"\{\{[^{}|]*+|\}\}|\|(?:[\w -]{1,40}+=)?")
_LINK_TARGET = re.compile(r"\[\[:?([^\[\]|]*+)")
# In an infobox, a file is named without brackets.
_BARE_FILE = re.compile(rf"=\s*+(?:[^\s:=|\[\]]++:)?([^=|\[\]{{}}<>/:]+{FILE_NAME.pattern})", re.IGNORECASE)
_NO_LETTER = re.compile(r"[\W_]+")


class Reference(NamedTuple):
    name: str
    text: str
    """What the footnote reads, with its address. Empty where it only repeats a named reference."""
    source: str
    after: int
    """The index of the line's sentence that it follows, or -1."""


class Image(NamedTuple):
    name: str
    caption: str


class Markup:
    """Each part is read when it is first asked for."""

    def __init__(self, source: str, reader: "MarkupReader") -> None:
        self._whole = source[:LONGEST_LINE]
        self._source = COMMENT.sub("", self._whole) if "<!--" in source else self._whole
        self._reader = reader

    @property
    def comments(self) -> list[str]:
        return [text for comment in COMMENT.findall(self._whole) if (text := " ".join(comment.split()))]

    @property
    def redirect(self) -> str | None:
        target = _LINK_TARGET.search(self._source) if self._source.startswith(REDIRECT) else None
        return target[1].strip() if target else None

    @property
    def categories(self) -> list[str]:
        return self._reader.cleaner.links.unseen(self._source, "categories")

    @property
    def languages(self) -> list[str]:
        """The targets of its interlanguage links."""
        return self._reader.cleaner.links.unseen(self._source, "languages")

    @cached_property
    def images(self) -> list[Image]:
        if not FILE_NAME.search(self._source) and ":" not in self._source:
            return []
        line, captions = self._reader.cleaner.without_links(self._source)
        if FILE_NAME.search(line):
            captions |= dict.fromkeys(_BARE_FILE.findall(line), "")
        passage = self._reader.cleaner.passage
        return [
            Image(name.strip().replace("_", " "), " ".join(passage(caption).sentences) if caption else "")
            for name, caption in captions.items()
        ]

    @cached_property
    def tags(self) -> list[str]:
        """Templates that ask for work on the text, and those that stand by themselves and show none of it."""
        if "{{" not in self._source:
            return []
        names = [name.strip().lower().replace("_", " ") for name in _TEMPLATE_NAME.findall(self._source)]
        is_banner = self._source.startswith("{{") and self._source.rstrip().endswith("}}") and names[0].strip()
        if is_banner and not self._reader.cleaner.passage(self._source).text:
            return [name for name in names if template_kind(name) in ("tag", None)]
        return [name for name in names if template_kind(name) == "tag"]

    @cached_property
    def reference_sources(self) -> list[str]:
        return [self._source[start:end] for start, end in self._reference_ranges]

    @cached_property
    def reference_texts(self) -> list[str]:
        return list(map(self._reader.reference_text, self.reference_sources))

    @cached_property
    def references(self) -> list[Reference]:
        if not self._reference_ranges:
            return []
        # A reference follows the sentence that has the last letter before it.
        passage = self._reader.cleaner.passage
        ends = list(accumulate(map(_letters, passage(self._source).sentences)))
        references, letters, read = [], 0, 0
        for (start, end), text in zip(self._reference_ranges, self.reference_texts, strict=True):
            letters += sum(map(_letters, passage(self._source[read:start]).sentences))
            source, read = self._source[start:end], end
            after = min(bisect_left(ends, letters), len(ends) - 1) if letters else -1
            references.append(Reference(_reference_name(source), text, source, after))
        return references

    @cached_property
    def _reference_ranges(self) -> list[tuple[int, int]]:
        """Of <ref> tags, and of citation templates outside them."""
        source = self._source
        ranges = [tag.span() for tag in _FOOTNOTE.finditer(source)]
        rest = _FOOTNOTE.sub(lambda tag: " " * len(tag[0]), source) if ranges else source
        if "{{" in rest:
            ranges += [
                (start, end)
                for start, end, template in outermost_templates(rest)
                if "|" in template and _cites(template) and "<ref" not in source[start:end]
            ]
        return sorted(ranges)


class MarkupReader:
    """Reads each distinct reference once."""

    def __init__(self, cleaner: Cleaner) -> None:
        self.cleaner = cleaner
        self.reference_text = cache(_reference_text)

    def read(self, source: str) -> Markup:
        return Markup(source, self)


def _cites(template: str) -> bool:
    name = template[2:].partition("|")[0]
    return template_kind(name) == "citation" and not name.strip().lower().endswith("list")


def _reference_name(source: str) -> str:
    tag = _FOOTNOTE.match(source)
    name = _FOOTNOTE_NAME.search(tag[1]) if tag else None
    return "".join(name.groups("")).strip() if name else ""


def _reference_text(source: str) -> str:
    tag = _FOOTNOTE.match(source)
    text = strip_styles(internal_link_texts((tag[2] or "" if tag else source).replace("\n", " ")))
    parts = (" ".join(tidy(part).split()) for part in _CITATION_MARKUP.split(text.replace("[", " ").replace("]", " ")))
    return ", ".join(part for part in parts if part.strip(".,;"))


def _letters(sentence: str) -> int:
    return len(_NO_LETTER.sub("", sentence))
