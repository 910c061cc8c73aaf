"""Links become their text. Files, categories and interlanguage links show none."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

Role = Literal["files", "categories", "languages"]

_PREFIXES = tomllib.loads(Path(__file__).with_name("links.toml").read_text("utf-8"))
# https://www.mediawiki.org/wiki/Manual:Namespace#Built-in_namespaces
_FILE, _CATEGORY = 6, 14

# A caption may hold links of its own, and may run on to the next line.
_PREFIXED = re.compile(r"\[\[([^\[\]|:]{1,40}+):((?:[^\[\]]++|\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\])*+)(?:\]\]|\]?$)")
_INTERNAL = re.compile(r"\[\[(?:[^\[\]|]*+\|(?!\]))?+:?([^\[\]]*)(?<!\|)\|?\]\]")
_EXTERNAL = re.compile(r"\[(?:https?:|ftp:|mailto:)?//[^\s\[\]]*+ *+([^\[\]]*+)\]?", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:https?:|ftp://|www\.)[^\s|<>{}]*+", re.IGNORECASE)
_IMAGE_OPTION = re.compile(r"\dpx|=|^\s*\w*\s*$|\}\}")
FILE_NAME = re.compile(r"\.(?:jpe?g|png|svg|gif|tiff?|webp|og[gva]|webm|pdf|mp3|wav)\b", re.IGNORECASE)


class Links:
    def __init__(self, namespaces: Mapping[str, int]) -> None:
        def local(number: int) -> list[str]:
            return [_prefix(name) for name, own in namespaces.items() if own == number]

        self._roles: dict[str, Role | None] = {
            **dict.fromkeys(_PREFIXES["languages"].split(), "languages"),
            **dict.fromkeys(["media", *map(_prefix, namespaces)]),
            **dict.fromkeys([*_PREFIXES["categories"].split(), *local(_CATEGORY)], "categories"),
            **dict.fromkeys(["file", "image", *local(_FILE)], "files"),
        }

    def unlink(self, line: str) -> tuple[str, dict[str, str]]:
        """The line with each link's text in its place, and the caption of each of its files, which may be empty."""
        captions: dict[str, str] = {}

        def keep_if_seen(link: re.Match[str]) -> str:
            role = self._role(link)
            if role == "files":
                name, *options = link_texts(link[2]).split("|")
                captions[name] = options[-1] if options and not _IMAGE_OPTION.search(options[-1]) else ""
            return "" if role else link[0]

        if ":" in line and "[[" in line:
            line = _PREFIXED.sub(keep_if_seen, line)
        return link_texts(line), captions

    def unseen(self, line: str, role: Role) -> list[str]:
        """The targets of the links of one role. That of an interlanguage link keeps its prefix."""
        links = [link for link in _PREFIXED.finditer(line) if self._role(link) == role]
        return [f"{link[1]}:" * (role == "languages") + link[2].partition("|")[0].strip() for link in links]

    def _role(self, link: re.Match[str]) -> Role | None:
        prefix = _prefix(link[1])
        if prefix in self._roles:
            return self._roles[prefix]
        return "files" if FILE_NAME.search(link[2].partition("|")[0]) else None


def linked_texts(line: str) -> tuple[str, ...]:
    """What the line's links to other pages show."""
    return tuple([text.strip("'") for text in _INTERNAL.findall(line)])


def link_sources(line: str) -> dict[str, str]:
    """The wikitext of the line's links to other pages, by what they show."""
    return {text: link[0] for link in _INTERNAL.finditer(line) if (text := link[1].strip("' "))}


def same_target(one: str | None, other: str | None) -> bool:
    """Takes the wikitext of two links, or None for words without one."""
    first, second = (link and _prefix(link.strip("[]").partition("|")[0]) for link in (one, other))
    return first == second


def internal_link_texts(line: str) -> str:
    return "".join(_INTERNAL.split(line))


def link_texts(line: str) -> str:
    """The line with each link's text in its place, and without bare addresses."""
    if "[[" in line:
        line = internal_link_texts(line)
    if "//" in line:
        line = "".join(_EXTERNAL.split(line))
    if "//" in line or "www." in line or "http" in line:
        line = _ADDRESS.sub("", line)
    return line


def _prefix(written: str) -> str:
    return written.strip().casefold().replace(" ", "_")
