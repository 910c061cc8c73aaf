"""Links become their text. Files, categories and interlanguage links show none."""

import re
from collections.abc import Mapping
from typing import Literal

Role = Literal["files", "categories", "languages"]

_FILE_AND_CATEGORY = (6, 14)
_CANONICAL = frozenset({"file", "image", "category"})
_SISTER_PROJECTS = frozenset({"doi", "voy", "mw", "wp", "rfc"})

# A caption may hold links of its own, and may run on to the next line.
_PREFIXED = re.compile(r"\[\[([^\[\]|:]{1,40}+):((?:[^\[\]]++|\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\])*+)(?:\]\]|\]?$)")
_INTERNAL = re.compile(r"\[\[(?:[^\[\]|]*+\|(?!\]))?+:?([^\[\]]*?)\|?\]\]")
_EXTERNAL = re.compile(r"\[(?:https?:|ftp:|mailto:)?//[^\s\[\]]*+ *+([^\[\]]*+)\]?", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:https?:|ftp://|www\.)[^\s|<>{}]*+", re.IGNORECASE)
_IMAGE_OPTION = re.compile(r"\dpx|=|^\s*\w*\s*$")
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z]+)*|simple")
FILE_NAME = re.compile(r"\.(?:jpe?g|png|svg|gif|tiff?|webp|og[gva]|webm|pdf|mp3|wav)\b", re.IGNORECASE)


class Links:
    def __init__(self, namespaces: Mapping[str, int]) -> None:
        local = {name.casefold() for name, number in namespaces.items() if number in _FILE_AND_CATEGORY}
        self._unseen = _CANONICAL | local

    def unlink(self, line: str) -> tuple[str, dict[str, str]]:
        """The line with each link's text in its place, and the caption of each of its files."""
        captions: dict[str, str] = {}

        def keep_if_seen(link: re.Match[str]) -> str:
            role = self._role(link)
            if role == "files":
                name, *options = _link_texts(link[2]).split("|")
                if options and not _IMAGE_OPTION.search(options[-1]) and "}}" not in options[-1]:
                    captions[name] = options[-1]
            return "" if role else link[0]

        if "[[" in line and ":" in line:
            line = _PREFIXED.sub(keep_if_seen, line)
        return _link_texts(line), captions

    def unseen(self, line: str) -> list[tuple[Role, str]]:
        """The links that show no text, each with its role."""
        return [(role, link[0]) for link in _PREFIXED.finditer(line) if (role := self._role(link))]

    def _role(self, link: re.Match[str]) -> Role | None:
        prefix = link[1].strip().casefold()
        target, piped, _ = link[2].partition("|")
        if FILE_NAME.search(target) or prefix in ("file", "image"):
            return "files"
        if prefix in self._unseen:
            return "categories"
        if _LANGUAGE_CODE.fullmatch(prefix) and prefix not in _SISTER_PROJECTS and not piped:
            return "languages"
        # Many exports list no namespaces. A title has a space after its colon; a category has a line to itself.
        alone = link.string.lstrip().startswith("[[") and link.string.rstrip().endswith("]]")
        return "categories" if not target.startswith(" ") and (alone or not piped) else None


def linked_texts(line: str) -> list[str]:
    """What the line's links to other pages show."""
    return [text.strip("'") for text in _INTERNAL.findall(line)]


def _link_texts(line: str) -> str:
    if "[[" in line:
        line = "".join(_INTERNAL.split(line))
    if "//" in line or "www." in line or "http" in line:
        line = _ADDRESS.sub("", "".join(_EXTERNAL.split(line)))
    return line
