"""What has been read of an article: small enough to hand to a worker, which unpacks it."""

import zlib
from array import array

import msgspec

from gistmark import limits
from gistmark.history.article import Article, Revision
from gistmark.sources.wiki.cache.packs import Pack
from gistmark.sources.wiki.listing import Listing


class CachedHistory(msgspec.Struct, frozen=True):
    """Equal snapshots give equal articles, so a worker can tell whether its analysis still holds."""

    packed_listing: bytes
    packs: tuple[Pack, ...]
    only_texts: frozenset[str] | None = None
    """The checksums of the texts to unpack, where a few will do."""

    def article(self) -> Article:
        listing = unpack_listing(self.packed_listing)
        texts, lines = self._renumbered(self._texts(listing))
        site = listing.site
        return Article(
            title=listing.title,
            revisions=listed_revisions(listing, texts),
            lines=lines,
            index_url=site.index_url,
            language=site.language,
            namespaces=site.namespaces,
        )

    def _texts(self, listing: Listing) -> "dict[str, array[int]]":
        """By checksum, oldest first."""
        listed = [entry.checksum for entry in listing.entries if entry.checksum]
        wanted = set(listed) if self.only_texts is None else self.only_texts
        held: dict[str, array[int]] = {}
        length = 0
        for pack in self.packs:
            if not wanted.isdisjoint(pack.checksums):
                held |= (texts := pack.texts())
                length += sum(map(len, texts.values()))
                limits.HISTORY_LINES.check(length, listing.title)
        return {checksum: held[checksum] for checksum in listed if checksum in held and checksum in wanted}

    def _renumbered(self, texts: "dict[str, array[int]]") -> "tuple[dict[str, array[int]], list[str]]":
        """Number the lines in use by first appearance, as in an export, so that the order of fetching never shows."""
        import numpy as np

        new_numbers = np.full(max((pack.line_numbers.stop for pack in self.packs), default=0), -1, np.int32)
        old_numbers: list[int] = []
        for checksum, text in texts.items():
            numbers = np.asarray(text)
            unseen = list(dict.fromkeys(numbers[new_numbers.take(numbers) < 0].tolist()))
            new_numbers[unseen] = range(len(old_numbers), len(old_numbers) + len(unseen))
            old_numbers += unseen
            texts[checksum] = array("I", new_numbers.take(numbers).tobytes())
        used = set(old_numbers)
        lines: dict[int, str] = {}
        for pack in self.packs:
            if not used.isdisjoint(pack.line_numbers):
                lines.update(zip(pack.line_numbers, pack.lines(), strict=True))
        return texts, [lines[number] for number in old_numbers]


def listed_revisions(listing: Listing, texts: "dict[str, array[int]]") -> list[Revision]:
    return [
        Revision(
            id=entry.id,
            time=entry.time,
            user=entry.user,
            bot=entry.bot,
            size=entry.size,
            checksum=entry.checksum,
            summary=entry.summary,
            lines=texts.get(entry.checksum or ""),
            hidden=entry.checksum is None,
            after_gap=after_gap,
        )
        for entry, after_gap in zip(listing.entries, listing.gaps(), strict=True)
    ]


def pack_listing(listing: Listing) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(listing))


def unpack_listing(packed: bytes) -> Listing:
    return msgspec.msgpack.decode(zlib.decompress(packed), type=Listing)
