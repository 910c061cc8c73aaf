"""The elements of a MediaWiki XML export, in any of its schemas, gathered into an Article."""

from datetime import UTC, datetime
from typing import Literal, NoReturn
from urllib.parse import urlsplit

from lxml import etree
from lxml.etree import Element

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.history.article import Article, Revision
from gistmark.sources.wiki.conventions import is_wikimedia, named_as_bot, plain_title, same_title
from gistmark.sources.wiki.export.line_table import LineTable

TITLES_NAMED = 10
"""In the message that asks which page to read."""
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_PARTS = ("siteinfo", "page", "title", "revision", "upload", "logitem")


class ExportParser:
    def __init__(self, name: str, page: str | None) -> None:
        self.has_enough = False
        self._name = name
        self._page = page
        self._article = Article(title="", revisions=[], lines=[], namespaces={})
        self._table = LineTable(name)
        self._revisions: dict[int, Revision] = {}
        self._parents: dict[int, str] = {}
        self._titles: list[str] = []
        self._on_chosen_page = False
        self._unfinished = 0
        # One parser looks at the root, whatever it is called. The other reports only the parts that are read.
        self._root_parser: etree.XMLPullParser[Element] | None = _xml_parser("start", None)
        self._parser = _xml_parser("end", [f"{{*}}{part}" for part in _PARTS])

    def feed(self, block: bytes) -> None:
        if self._root_parser:
            self._check_root(self._root_parser, block)
        self._unfinished += len(block)
        try:
            self._parser.feed(block)
        except etree.XMLSyntaxError as error:
            self._take_parts()
            if not self.has_enough:
                self._refuse_xml(error)
        self._take_parts()
        limits.REVISION_SIZE.check(self._unfinished, f"A text in {self._name}{self._place()}")

    def finish(self) -> Article:
        if not self.has_enough:
            try:
                self._parser.close()
            except etree.XMLSyntaxError as error:
                if not self._root_parser:
                    self._refuse(f"is cut short{self._place()}. Download it again")
                self._refuse_xml(error)
        self._check_choice()
        revisions = sorted(self._revisions.values(), key=lambda revision: (revision.time, revision.id))
        if all(revision.hidden for revision in revisions):
            self._refuse(f"holds no text of {self._article.title}. A stub dump has none: use a full export")
        # An export of the latest revisions alone does not begin with the page's creation.
        parent = self._parents.get(revisions[0].id, "")
        revisions[0].after_gap = parent.isdecimal() and int(parent) not in (0, *self._revisions)
        self._article.lines, self._article.revisions = self._table.take_lines(), revisions
        return self._article

    def _check_root(self, parser: "etree.XMLPullParser[Element]", block: bytes) -> None:
        for at in range(0, len(block), 1024):  # In small steps, as it need go no further than the first tag.
            try:
                parser.feed(block[at : at + 1024])
            except etree.XMLSyntaxError:
                self._root_parser = None  # The other parser reports the same error.
            for _, root in parser.read_events():
                self._root_parser = None
                if root.getroottree().docinfo.doctype:  # Entities can only be declared there.
                    self._refuse("is not a MediaWiki XML export: it has a DOCTYPE, which Gistmark does not read")
                if (tag := _name(root)) != "mediawiki":
                    self._refuse(f"is not a MediaWiki XML export: it begins with <{tag}>. Special:Export writes one")
                self._article.language = root.get(_XML_LANG)
                return

    def _take_parts(self) -> None:
        for _, part in self._parser.read_events():
            self._unfinished = 0
            match _name(part):
                case "siteinfo":
                    self._read_site(part)
                case "title":
                    self._begin_page(plain_title(part.text or ""))
                case "revision" if self._on_chosen_page:
                    self._add_revision(part)
            part.clear(keep_tail=True)
            if (parent := part.getparent()) is not None:
                del parent[: parent.index(part)]

    def _read_site(self, site: Element) -> None:
        self._article.index_url = _index_url(site.findtext("{*}base", "").strip())
        for namespace in site.iterfind("{*}namespaces/{*}namespace"):
            key = namespace.get("key", "")
            if namespace.text and key.removeprefix("-").isdecimal():
                self._article.namespaces[plain_title(namespace.text)] = int(key)

    def _begin_page(self, title: str) -> None:
        if title not in self._titles and len(self._titles) <= TITLES_NAMED:
            self._titles.append(title)
        chosen = self._article.title
        self._on_chosen_page = title == chosen if chosen else self._page is None or same_title(self._page, title)
        if self._on_chosen_page:
            self._article.title = title
        # With a title the whole file is read, since a dump may hold one page in several places.
        elif self._page is None and len(self._titles) > TITLES_NAMED:
            self.has_enough = True

    def _add_revision(self, element: Element) -> None:
        # Children only, since a contributor has an id too, and a revision's other slots have texts.
        fields = {_name(child): child for child in element}
        id = _text(fields, "id")
        if not id.isdecimal() or len(id) > 18:
            self._refuse(f"has a revision without a numeric id{self._place()}")
        contributor = {_name(child): child for child in fields.get("contributor", ())}
        user = _text(contributor, "username") or _text(contributor, "ip") or None
        revision = Revision(id=int(id), time=self._time(id, fields), user=user, bot=named_as_bot(user), hidden=True)
        revision.summary = _text(fields, "comment") or None
        if (text := fields.get("text")) is not None:
            self._read_text(revision, text)
        self._revisions[revision.id] = revision
        self._parents[revision.id] = _text(fields, "parentid")[:18]
        limits.REVISIONS.check(len(self._revisions), self._name)

    def _read_text(self, revision: Revision, element: Element) -> None:
        if len(element):
            self._refuse(f"is damaged{self._place()}: <text> holds the element <{_name(element[0])}>")
        text = etree.tostring(element, method="text", encoding="utf-8", with_tail=False)
        size = element.get("bytes", "")
        revision.size = int(size) if size.isdecimal() and len(size) <= 18 else None
        # A stub gives a size and no text. Like a hidden text it is unknown, and no blanking.
        revision.hidden = "deleted" in element.attrib or (not text and bool(revision.size))
        if not revision.hidden:
            revision.lines = self._table.add(text)
            revision.size = revision.size or len(text)

    def _time(self, id: str, fields: dict[str, Element]) -> str:
        written = _text(fields, "timestamp")
        try:
            time = datetime.fromisoformat(written)
            time = time.astimezone(UTC) if time.tzinfo else time
        except (ValueError, OverflowError):
            self._refuse(f"gives revision {id} the time {written[:40]!r}, which is not ISO 8601")
        return f"{time.replace(tzinfo=None).isoformat(timespec='seconds')}Z"

    def _check_choice(self) -> None:
        if not self._titles:
            self._refuse("holds no page. Check the title that was given to Special:Export")
        titles = "; ".join(self._titles[:TITLES_NAMED]) + (" and more" if len(self._titles) > TITLES_NAMED else "")
        if not self._article.title:
            raise GistmarkError("not-found", f"{self._name} has no page {self._page}. It holds: {titles}.")
        if self._page is None and len(self._titles) > 1:
            self._refuse(f"holds several pages. Choose one with --page TITLE: {titles}")

    def _place(self) -> str:
        return f" after revision {next(reversed(self._revisions))}" if self._revisions else ""

    def _refuse_xml(self, error: etree.XMLSyntaxError) -> NoReturn:
        if not self._titles:
            self._refuse(f"is not a MediaWiki XML export ({error.msg}). Special:Export writes one")
        self._refuse(f"is damaged{self._place()}: {error.msg}")

    def _refuse(self, problem: str) -> NoReturn:
        raise GistmarkError("bad-input", f"{self._name} {problem}.")


def _xml_parser(event: Literal["start", "end"], tags: list[str] | None) -> "etree.XMLPullParser[Element]":
    return etree.XMLPullParser([event], tag=tags, remove_comments=True, remove_pis=True)


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _text(fields: dict[str, Element], name: str) -> str:
    return (fields[name].text or "").strip() if name in fields else ""


def _index_url(main_page: str) -> str | None:
    address = urlsplit(main_page)
    if address.scheme not in ("http", "https"):
        return None
    if is_wikimedia(address.hostname):
        return f"https://{address.hostname}/w/index.php"
    # Where short addresses hide index.php, the main page's will do: a revision id in the query overrules the title.
    before, script, _ = address.path.partition("/index.php")
    return f"{address.scheme}://{address.netloc}{before}{script}"
