"""Texts as the cache holds them: each distinct line once, and each text as the numbers of its lines.

Versions of a line differ by a word, and so do the texts of a batch, so each batch is compressed as one pack.
"""

import zlib
from array import array
from collections.abc import Sequence
from hashlib import blake2b
from itertools import chain

import msgspec
from msgspec.structs import replace

from gistmark.sources.wiki.conventions import split_lines

ERASED = 0


class Pack(msgspec.Struct, array_like=True, frozen=True):
    checksums: tuple[str, ...]
    packed_texts: bytes
    first_line: int
    """The number of the first of the lines that no earlier pack holds."""
    line_digests: bytes
    """Eight bytes for each, so that a new text finds its lines without unpacking any."""
    packed_lines: bytes
    characters: int

    @property
    def line_numbers(self) -> range:
        return range(self.first_line, self.first_line + len(self.line_digests) // 8)

    @property
    def size(self) -> int:
        return len(self.packed_texts) + len(self.line_digests) + len(self.packed_lines)

    def texts(self) -> "dict[str, array[int]]":
        numbers = msgspec.msgpack.decode(zlib.decompress(self.packed_texts), type=list[bytes])
        return {checksum: array("I", text) for checksum, text in zip(self.checksums, numbers, strict=True)}

    def lines(self) -> list[str]:
        return zlib.decompress(self.packed_lines).decode().split("\n") if self.line_digests else []


def pack_texts(texts: dict[str, str], earlier: Sequence[Pack]) -> Pack:
    """Pack texts, given by checksum, with the lines that are new in them."""
    split = [split_lines(text) for text in texts.values()]
    digests = {line: _digest(line) for line in dict.fromkeys(chain.from_iterable(split))}
    wanted = set(digests.values())
    numbers = {
        digest: number
        for pack in earlier
        for number, digest in enumerate(array("Q", pack.line_digests), pack.first_line)
        if digest in wanted
    }
    first_line = max((pack.line_numbers.stop for pack in earlier), default=0)
    # Sorting brings the versions of a line together, within the compressor's reach.
    new = sorted(line for line, digest in digests.items() if digest not in numbers)
    numbers |= {digests[line]: number for number, line in enumerate(new, first_line)}
    number_of = {line: numbers[digest] for line, digest in digests.items()}
    return Pack(
        checksums=tuple(texts),
        packed_texts=_pack_numbers([array("I", map(number_of.__getitem__, lines)) for lines in split]),
        first_line=first_line,
        line_digests=array("Q", (digests[line] for line in new)).tobytes(),
        packed_lines=_pack_lines(new),
        characters=sum(map(len, new)),
    )


def keep_only(packs: Sequence[Pack], checksums: set[str]) -> list[Pack]:
    """Drop every other text, and erase the lines that only those had. No line changes its number."""
    used: set[int] = set()
    kept = []
    for pack in packs:
        texts = {checksum: text for checksum, text in pack.texts().items() if checksum in checksums}
        used.update(*texts.values())
        if len(texts) == len(pack.checksums):
            kept.append(pack)
        else:
            kept.append(replace(pack, checksums=tuple(texts), packed_texts=_pack_numbers(list(texts.values()))))
    return [pack if used.issuperset(pack.line_numbers) else _erase_unused(pack, used) for pack in kept]


def _erase_unused(pack: Pack, used: set[int]) -> Pack:
    lines, digests = pack.lines(), array("Q", pack.line_digests)
    for place, number in enumerate(pack.line_numbers):
        if number not in used:
            lines[place], digests[place] = "", ERASED
    characters = sum(map(len, lines))
    return replace(pack, line_digests=digests.tobytes(), packed_lines=_pack_lines(lines), characters=characters)


def _digest(line: str) -> int:
    return int.from_bytes(blake2b(line.encode(), digest_size=8).digest())


def _pack_numbers(texts: "list[array[int]]") -> bytes:
    return zlib.compress(msgspec.msgpack.encode([text.tobytes() for text in texts]))


def _pack_lines(lines: list[str]) -> bytes:
    return zlib.compress("\n".join(lines).encode())
