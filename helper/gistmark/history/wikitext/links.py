"""Links become their text. Files, categories and interlanguage links show none."""

import re
from collections.abc import Mapping

_FILE_AND_CATEGORY = (6, 14)
_CANONICAL = frozenset({"file", "image", "category"})
_SISTER_PROJECTS = frozenset({"doi", "voy", "mw", "wp", "rfc"})

# A caption may hold links of its own, and may run on to the next line.
_PREFIXED = re.compile(r"\[\[([^\[\]|:]{1,40}+):((?:[^\[\]]++|\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\])*+)(?:\]\]|\]?$)")
_INTERNAL = re.compile(r"\[\[(?:[^\[\]|]*+\|(?!\]))?+:?([^\[\]]*?)\|?\]\]")
_EXTERNAL = re.compile(r"\[(?:https?:|ftp:|mailto:)?//[^\s\[\]]*+ *+([^\[\]]*+)\]?", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:https?:|ftp://|www\.)[^\s|<>{}]*+", re.IGNORECASE)
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z]+)*|simple")
FILE_NAME = re.compile(r"\.(?:jpe?g|png|svg|gif|tiff?|webp|og[gva]|webm|pdf|mp3|wav)\b", re.IGNORECASE)


class Links:
    def __init__(self, namespaces: Mapping[str, int]) -> None:
        local = {name.casefold() for name, number in namespaces.items() if number in _FILE_AND_CATEGORY}
        self._unseen = _CANONICAL | local

    def unlink(self, line: str) -> tuple[str, list[str]]:
        """The line with each link's text in its place, and the texts of its links to other articles."""
        texts: list[str] = []
        if "[[" in line:
            if ":" in line:
                line = _PREFIXED.sub(self._keep_if_seen, line)
            parts = _INTERNAL.split(line)
            line, texts = "".join(parts), parts[1::2]
        if "//" in line or "www." in line:
            line = _ADDRESS.sub("", "".join(_EXTERNAL.split(line)))
        return line, texts

    def unseen(self, line: str) -> list[tuple[str, str]]:
        """The links that show no text, each with what it is: files, categories or languages."""
        return [(role, link[0]) for link in _PREFIXED.finditer(line) if (role := self._role(link))]

    def _keep_if_seen(self, link: re.Match[str]) -> str:
        return "" if self._role(link) else link[0]

    def _role(self, link: re.Match[str]) -> str | None:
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
