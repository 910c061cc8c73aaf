"""Replies of MediaWiki's Action API in format version 2, and what its refusals mean to a reader."""

import re
from typing import Annotated

import msgspec

from gistmark.errors import GistmarkError
from gistmark.sources.fetching import Reply

_TEMPORARY_ERROR = re.compile(r'"code": ?"(maxlag|ratelimited|internal_api_error_DB\w+)"')
_LOGIN_CODES = {"readapidenied", "accessdenied", "permissiondenied", "notloggedin"}


class Slot(msgspec.Struct):
    content: str | None = None
    texthidden: bool = False


class ApiRevision(Slot, kw_only=True):
    """Before MediaWiki 1.32 a revision had no slots, and held its content itself."""

    revid: int
    parentid: int = 0
    timestamp: Annotated[str, msgspec.Meta(pattern=r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$")] | None = None
    user: str | None = None
    userhidden: bool = False
    comment: str = ""
    commenthidden: bool = False
    size: int | None = None
    sha1: str | None = None
    sha1hidden: bool = False
    slots: dict[str, Slot] = {}

    def public_text(self) -> str | None:
        """Administrators are sent hidden texts too. These are never labelled or cached."""
        main = self.slots.get("main", self)
        return None if main.texthidden else main.content


class ApiPage(msgspec.Struct):
    title: str = ""
    revisions: list[ApiRevision] = []
    invalidreason: str | None = None
    special: bool = False
    notificationtimestamp: str = ""


class General(msgspec.Struct):
    script: str = ""
    lang: str | None = None
    generator: str = ""


class Namespace(msgspec.Struct):
    id: int
    name: str = ""
    canonical: str = ""
    alias: str = ""


class User(msgspec.Struct):
    name: str


class Query(msgspec.Struct):
    pages: list[ApiPage] = []
    general: General | None = None
    namespaces: dict[str, Namespace] = {}
    namespacealiases: list[Namespace] = []
    allusers: list[User] = []


class ApiError(msgspec.Struct):
    code: str
    info: str = ""


class Answer(msgspec.Struct):
    query: Query = msgspec.field(default_factory=Query)
    error: ApiError | None = None
    continuation: dict[str, str | int] = msgspec.field(name="continue", default={})


def worth_retrying(reply: Reply) -> bool:
    """Lag is reported under HTTP 200, and a proxy may pass a broken-off reply on as whole."""
    broken_off = reply.text.startswith("{") and not reply.text[-100:].rstrip().endswith("}")
    return broken_off or bool(_TEMPORARY_ERROR.search(reply.text[:100]))


def asks_for_login(reply: Reply) -> bool:
    if '"query"' in reply.text[:1000] and reply.text.lstrip("\ufeff").startswith("{"):  # Not worth decoding twice.
        return False
    try:
        decode(reply)
    except GistmarkError as error:
        return error.code == "login-required" and not worth_retrying(reply)
    return False


def decode(reply: Reply) -> Answer:
    if 300 <= reply.status < 400 or reply.status in (401, 403):
        raise _login_wall(f"refuses its API (HTTP {reply.status})")
    if reply.status != 200:
        raise GistmarkError("site-changed", f"The wiki's API answers HTTP {reply.status}. It may be switched off.")
    try:
        # A settings file saved with a byte order mark puts one before every reply.
        answer = msgspec.json.decode(reply.text.lstrip("\ufeff"), type=Answer)
    except msgspec.ValidationError as error:
        message = f"The wiki's API is not as expected ({error}). Gistmark reads MediaWiki 1.25 and later."
        raise GistmarkError("site-changed", message) from error
    except msgspec.DecodeError as error:
        raise _login_wall("answers with a web page in place of its API") from error
    if answer.error and answer.error.code in _LOGIN_CODES:
        raise _login_wall("shows its history only to those who are logged in")
    # A revision to start from may have been deleted since the page was drawn, and then nothing is listed.
    if answer.error and not answer.error.code.startswith("badid"):
        raise GistmarkError("site-changed", f"The wiki refused a request: {answer.error.info or answer.error.code}")
    return answer


def _login_wall(problem: str) -> GistmarkError:
    return GistmarkError("login-required", f"The wiki {problem}. Log in with an account that may read it.")
