"""Native messaging frames: a 32-bit length in native byte order, then that many bytes of JSON."""

import struct
from collections.abc import Iterator
from typing import IO

import msgspec

from gistmark import limits
from gistmark.errors import GistmarkError
from gistmark.service.messages import MessagePart

LENGTH = struct.Struct("=I")
BROWSER_LIMIT = limits.MIB
# A character of JSON text takes at most four bytes once it is quoted again.
PART_CHARACTERS = BROWSER_LIMIT // 4 - 64


def read_frames(stream: IO[bytes]) -> Iterator[bytes | GistmarkError]:
    """Yield each message until the stream ends, and in place of a broken frame, what is wrong with it."""
    while header := stream.read(LENGTH.size):
        if len(header) < LENGTH.size:
            yield GistmarkError("bad-message", "The stream ended inside a frame's length.")
            return
        (length,) = LENGTH.unpack(header)
        try:
            limits.MESSAGE_SIZE.check(length, "The message")
        except GistmarkError as error:
            yield error
            while length and (skipped := stream.read(min(length, limits.MIB))):
                length -= len(skipped)
            continue
        message = stream.read(length)
        yield message if len(message) == length else GistmarkError("bad-message", "The stream ended inside a frame.")


def write_message(stream: IO[bytes], message: bytes) -> None:
    for frame in _frames(message):
        stream.write(LENGTH.pack(len(frame)) + frame)
    stream.flush()


def _frames(message: bytes) -> Iterator[bytes]:
    """Browsers close the port on a frame above their limit, so a longer message goes in parts."""
    if len(message) <= BROWSER_LIMIT:
        yield message
        return
    text = message.decode()
    for start in range(0, len(text), PART_CHARACTERS):
        end = start + PART_CHARACTERS
        yield msgspec.json.encode(MessagePart(text[start:end], last=end >= len(text)))
