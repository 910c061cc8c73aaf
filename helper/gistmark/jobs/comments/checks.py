"""Checking what a program hands to the library."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from numbers import Integral
from typing import Any
from unicodedata import normalize
from uuid import UUID

import msgspec

from gistmark import limits
from gistmark.comments.methods import METHODS
from gistmark.comments.thread import Comment, Thread
from gistmark.errors import GistmarkError
from gistmark.text.surrogates import encodable

FIELDS = Comment.__struct_fields__
_TEXT_FIELDS = ("id", "text", "parent", "author")


def parse_comments(plain: Iterable[Comment | Mapping[str, Any]]) -> list[Comment]:
    """Comments from mappings or Comment objects. One that is given twice counts once."""
    if isinstance(plain, str | bytes | Mapping) or not isinstance(plain, Iterable):
        raise _bad(f"The comments must be a list of mappings with an id and a text, not {type(plain).__name__}.")
    comments: dict[str, Comment] = {}
    for number, given in enumerate(plain, 1):
        limits.COMMENTS.check(number, "The thread")
        comment = _parse(given, number)
        if comments.setdefault(comment.id, comment).text != comment.text:
            raise _bad(f"Comment {number} has the id {comment.id!r} of an earlier, different comment.")
    return list(comments.values())


def check_method(method: str) -> None:
    if method not in METHODS:
        raise _bad(f"There is no method {method!r} for comments. The methods are {', '.join(METHODS)}.")


def check_count(name: str, count: object) -> None:
    if isinstance(count, bool) or not isinstance(count, Integral) or int(count) < 1:
        raise _bad(f"{name} must be a whole number from 1 up, not {count!r}.")


def check_thread(thread: Thread) -> None:
    if not isinstance(thread.title, str | None):
        raise _bad(f"The title must be text, not {type(thread.title).__name__}.")
    limits.COMMENTS.check(len(thread.comments), "The thread")
    if longest := max(thread.comments, key=lambda comment: len(comment.text), default=None):
        limits.COMMENT_LENGTH.check(len(longest.text), f"The comment {longest.id!r}")
    length = 0
    for comment in thread.comments:
        # As it is indexed, where one ligature can become eighteen letters.
        length += len(normalize("NFKC", comment.text))
        limits.THREAD_TEXT.check(length, "The thread")


def _parse(given: object, number: int) -> Comment:
    if isinstance(given, Comment):
        given = msgspec.structs.asdict(given)
    if not isinstance(given, Mapping):
        raise _bad(f"Comment {number} must be a mapping with an id and a text, not {type(given).__name__}.")
    if "text" not in given:
        raise _bad(f"Comment {number} has no text. Its keys are: {', '.join(map(repr, given)) or 'none'}.")
    fields = {name: value for name in FIELDS if name in given and (value := _plain(name, given[name])) is not None}
    if "id" not in fields:
        raise _bad(f"Comment {number} has no id. Give each comment its own, such as its place in the list.")
    try:
        comment = msgspec.convert({"text": "", **fields}, Comment, strict=False)
    except msgspec.ValidationError as error:
        raise _bad(f"Comment {number} has a field of the wrong type: {error}.") from error
    try:
        if comment.time:
            datetime.fromisoformat(comment.time)
    except ValueError as error:
        raise _bad(f"Comment {number} has the time {comment.time!r}. Use ISO 8601: 2026-01-31T14:05:00Z.") from error
    return comment


def _plain(name: str, value: Any) -> object:
    """A value as databases and data frames give it, in the type that Comment has; None where it is missing."""
    if isinstance(value, str):
        return encodable(value) or None
    if type(value).__module__ == "numpy" and value.ndim == 0:
        value = value.item()
    if isinstance(value, date | float) and value != value:  # NaN and NaT.
        return None
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return str(int(value)) if name in _TEXT_FIELDS else int(value)
    return str(value) if isinstance(value, UUID) else value


def _bad(message: str) -> GistmarkError:
    return GistmarkError("bad-input", message)
