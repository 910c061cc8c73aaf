"""The messages of native-messaging/PROTOCOL.md."""

import re
from typing import Any, TypeVar

import msgspec

from gistmark.errors import Code, GistmarkError
from gistmark.sources.fetching import Reply, Request

PROTOCOL = 2
T = TypeVar("T")

# An escaped backslash and a whole pair are matched only so that they are passed over.
_SURROGATE = re.compile(rb"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)", re.IGNORECASE)
_JOB = re.compile(rb'"job": ?"([\w-]+)"')


class Message(msgspec.Struct, tag=str.lower):
    pass


class Hello(Message):
    protocol: int


class Start(Message):
    job: str
    task: str
    params: msgspec.Raw
    origin: str
    private: bool = False


class Cancel(Message):
    job: str


class Stop(Message):
    job: str


class Fetched(Message):
    job: str
    fetch: int
    reply: Reply


class Welcome(Message, tag="hello"):
    protocol: int
    version: str
    encoder: bool | None
    """Whether the sentence encoder is on this machine; None where it is switched off."""
    settings_error: str | None
    """What is wrong with settings.toml, if anything."""


class Progress(Message):
    job: str
    stage: str
    done: int
    total: int | None
    """In the stages "waiting" and "unreachable", the seconds until the next try."""


class Partial(Message):
    job: str
    data: Any


class Result(Message):
    job: str
    data: Any


class Error(Message):
    job: str | None
    code: Code
    message: str


class Fetch(Message):
    job: str
    fetch: int
    request: Request


class MessagePart(Message, tag="part"):
    """Some of the JSON text of a message that is too long for one frame."""

    text: str
    last: bool


ToHelper = Hello | Start | Cancel | Stop | Fetched
FromHelper = Welcome | Progress | Partial | Result | Error | Fetch | MessagePart

_INCOMING = msgspec.json.Decoder(ToHelper)


def decode_incoming(data: bytes) -> ToHelper:
    # Pages cut emoji in half, and JavaScript sends the half that is left.
    whole = _SURROGATE.sub(lambda match: rb"\ufffd" if match[1] else match[0], data) if rb"\ud" in data else data
    message: ToHelper = _decode(whole, _INCOMING)
    return message


def named_job(data: bytes) -> str | None:
    """The job id at the start of an unreadable message, so that its page gets an error."""
    found = _JOB.search(data, 0, 200)
    return found[1].decode() if found else None


def decode_params(params: msgspec.Raw, shape: type[T]) -> T:
    return _decode(params, msgspec.json.Decoder(shape))


def _decode(data: bytes | msgspec.Raw, decoder: "msgspec.json.Decoder[T]") -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise GistmarkError("bad-message", f"The helper cannot read this message: {error}.") from error
    except RecursionError as error:
        raise GistmarkError("too-large", "The message is nested too deeply.") from error
