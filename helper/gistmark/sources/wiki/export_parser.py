"""The elements of a MediaWiki XML export, in any of its schemas, gathered into an Article."""

from array import array
from datetime import UTC, datetime
from io import StringIO
from typing import NoReturn
from urllib.parse import urlsplit
from xml.parsers import expat

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.history.article import Article, Revision
from gistmark.sources.wiki.conventions import is_wikimedia, named_as_bot, plain_title, same_title
from gistmark.sources.wiki.lines import LineTable, text_sizes

TITLES_NAMED = 10
# Each with its parent, since a contributor has an id too, and a revision's other slots have texts.
_FIELDS = {
    ("siteinfo", "base"),
    ("namespaces", "namespace"),
    ("page", "title"),
    ("revision", "id"),
    ("revision", "parentid"),
    ("revision", "timestamp"),
    ("revision", "text"),
    ("contributor", "username"),
    ("contributor", "ip"),
}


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

        self._open = [""]
        self._attributes: dict[str, str] = {}
        self._content: StringIO | None = None
        self._fields: dict[str, str] = {}
        self._text_attributes: dict[str, str] | None = None
        self._text: array[int] | None = None

        self._fed = 0
        self._unfinished = 0
        self._held_back = bytearray()
        self._text_tag_at = -1
        self._text_may_follow = False
        self._in_utf8 = True
        self._expat = expat.ParserCreate()
        self._expat.buffer_text = True
        self._expat.XmlDeclHandler = self._declared
        self._expat.StartDoctypeDeclHandler = self._doctype
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._characters

    def feed(self, piece: bytes) -> None:
        # Expat keeps an unfinished tag or comment whole and scans it again at each call, so such calls must grow.
        self._held_back += piece
        self._text_may_follow = False
        if len(self._held_back) >= self._unfinished:
            self._parse(final=False)
            self._text_may_follow = self._text_tag_at == self._fed - len(piece) + piece.rfind(b"<") >= 0
        if self._unfinished + len(self._held_back) > limits.REVISION_SIZE.most:
            limits.REVISION_SIZE.check(self._unfinished + len(self._held_back), f"A tag in {self._name}")

    def feed_text(self, escaped: bytes) -> None:
        """Take what seems to be all of a text. If expat has just opened a revision's, it need not see it."""
        if escaped and self._text_may_follow and self._in_utf8:
            if not self._on_chosen_page:
                return
            self._text = self._table.add_escaped(escaped)
            if self._text is not None:
                return
        self.feed(escaped)

    def finish(self) -> Article:
        if not self.has_enough:
            self._parse(final=True)
        self._check_choice()
        revisions = sorted(self._revisions.values(), key=lambda revision: (revision.time, revision.id))
        read = [(revision, revision.lines) for revision in revisions if revision.lines is not None]
        if not read:
            self._refuse(f"holds no text of {self._article.title}. A stub dump has none: use a full export")
        self._article.lines = self._table.lines()
        for (revision, _), size in zip(read, text_sizes(self._article.lines, [text for _, text in read]), strict=True):
            revision.size = revision.size or size
        # An export of the latest revisions alone does not begin with the page's creation.
        parent = self._parents.get(revisions[0].id, "")
        revisions[0].after_gap = parent.isdecimal() and int(parent) not in (0, *self._revisions)
        self._article.revisions = revisions
        return self._article

    def _parse(self, *, final: bool) -> None:
        piece, self._held_back = self._held_back, bytearray()
        self._fed += len(piece)
        self._unfinished += len(piece)
        try:
            self._expat.Parse(piece, final)
        except (expat.ExpatError, LookupError, ValueError) as error:
            if self.has_enough:
                return
            if final and len(self._open) > 1:
                self._refuse(f"is cut short{self._place()}. Download it again")
            reason = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else error
            if len(self._open) == 1 and not self._titles:
                self._refuse(f"is not a MediaWiki XML export ({reason}). Special:Export writes one")
            self._refuse(f"is damaged{self._place()}: {reason}")

    def _declared(self, version: str, encoding: str | None, standalone: int) -> None:
        self._in_utf8 = (encoding or "utf-8").lower() == "utf-8"

    def _doctype(self, *details: object) -> None:
        # Entities can only be declared in here, so none is ever expanded.
        self._refuse("is not a MediaWiki XML export: it has a DOCTYPE, which Gistmark does not read")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent, self._unfinished = self._open[-1], 0
        if self._content is not None:
            self._refuse(f"is damaged{self._place()}: <{parent}> holds the element <{tag}>")
        self._open.append(tag)
        if (parent, tag) in _FIELDS:
            self._content, self._attributes = StringIO(), attributes
            if tag == "text":
                self._text_tag_at, self._text_attributes = self._expat.CurrentByteIndex, attributes
        elif tag == "revision":
            self._fields, self._text_attributes, self._text = {}, None, None
        elif not parent:
            if tag != "mediawiki":
                self._refuse(f"is not a MediaWiki XML export: it begins with <{tag}>. Special:Export writes one")
            self._article.language = attributes.get("xml:lang")
        else:
            limits.MARKUP_DEPTH.check(len(self._open), self._name)

    def _characters(self, characters: str) -> None:
        self._unfinished = 0
        if self._content is not None:
            self._content.write(characters)
            if self._content.tell() > limits.REVISION_SIZE.most:
                limits.REVISION_SIZE.check(self._content.tell(), f"A text in {self._name}{self._place()}")

    def _end(self, tag: str) -> None:
        self._open.pop()
        if self._content is not None:
            self._take_field(tag, self._content.getvalue())
            self._content = None
        elif tag == "revision" and self._on_chosen_page:
            self._add_revision()

    def _take_field(self, tag: str, content: str) -> None:
        if tag == "title":
            self._begin_page(plain_title(content))
        elif tag == "base":
            self._article.index_url = _index_url(content.strip())
        elif tag == "namespace":
            if content:
                self._article.namespaces[plain_title(content)] = int(self._attributes.get("key", ""))
        else:
            self._fields[tag] = content

    def _begin_page(self, title: str) -> None:
        if title not in self._titles and len(self._titles) <= TITLES_NAMED:
            self._titles.append(title)
        chosen = self._article.title
        self._on_chosen_page = title == chosen if chosen else self._page is None or same_title(self._page, title)
        if self._on_chosen_page:
            self._article.title = title
        elif chosen and (self._page is not None or len(self._titles) > TITLES_NAMED):
            self.has_enough = True

    def _add_revision(self) -> None:
        fields, attributes = self._fields, self._text_attributes or {}
        if not fields.get("id", "").strip().isdecimal():
            self._refuse(f"has a revision without a numeric id{self._place()}")
        user = fields.get("username") or fields.get("ip") or None
        revision = Revision(id=int(fields["id"]), time=self._time(), user=user, bot=named_as_bot(user))
        revision.size = int(attributes["bytes"]) if attributes.get("bytes", "").isdecimal() else None
        # A stub gives a size and no text. Like a hidden text it is unknown, and no blanking.
        stub = self._text is None and not fields.get("text") and bool(revision.size)
        revision.hidden = "deleted" in attributes or "text" not in fields or stub
        if not revision.hidden:
            revision.lines = self._text or self._table.add(fields["text"])
            revision.size = revision.size or len(fields["text"].encode())
        self._revisions[revision.id] = revision
        self._parents[revision.id] = fields.get("parentid", "").strip()
        limits.REVISIONS.check(len(self._revisions), self._name)

    def _time(self) -> str:
        written = self._fields.get("timestamp", "").strip()
        try:
            time = datetime.fromisoformat(written)
            time = time.astimezone(UTC) if time.tzinfo else time
        except (ValueError, OverflowError):
            self._refuse(f"gives revision {self._fields['id']} the time {written[:40]!r}, which is not ISO 8601")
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

    def _refuse(self, fault: str) -> NoReturn:
        raise GistmarkError("bad-input", f"{self._name} {fault}.")


def _index_url(main_page: str) -> str | None:
    address = urlsplit(main_page)
    if address.scheme not in ("http", "https"):
        return None
    if is_wikimedia(address.hostname):
        return f"https://{address.hostname}/w/index.php"
    # Where short addresses hide index.php, the main page's will do: a revision id in the query overrules the title.
    before, script, _ = address.path.partition("/index.php")
    return f"{address.scheme}://{address.netloc}{before}{script}"
