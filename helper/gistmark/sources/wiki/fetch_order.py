"""Which texts to fetch first, when fetching all would take too long."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise, zip_longest

from gistmark.sources.wiki.listing import Entry

# How far back MediaWiki looks for the version that an edit restores.
REVERT_WINDOW = 15
# An identical change made this often suggests an edit war.
WAR_REPEATS = 2
# One in this many changes read is such a war. Set to leave most requests to the large changes.
WAR_EVERY = 6

Change = tuple[Entry, Entry]


def for_rows(entries: list[Entry], rows: list[int]) -> list[Entry]:
    """The current text, which decides every fate, and then each row's with the one before, from the top down."""
    by_id = {entry.id: entry for entry in entries}
    listed = (by_id[row] for row in rows if row in by_id)
    pairs = chain.from_iterable((entry, by_id.get(entry.previous)) for entry in listed)
    return one_for_each_text([entries[-1], *filter(None, pairs)])


def for_overview(entries: list[Entry]) -> list[Entry]:
    """Every text of consecutive revisions, the most useful first: both ends, then both sides of each change.

    Changes are ordered by size, but reverts and reverted edits come last. Those are the largest, being mostly
    blankings, and their checksums already show what happened.
    """
    changes = list(pairwise(entries))
    undone = _undone_or_undoing(entries)
    changes.sort(key=lambda change: (change[1].id in undone, -_growth(change)))
    ordered = _interleaved(changes, _fights(entries))
    return one_for_each_text(chain([entries[-1], entries[0]], chain.from_iterable(ordered)))


def for_narrowing(entries: list[Entry], held: frozenset[str], revisions: list[int], most: int) -> list[Entry]:
    """Texts spread evenly over the unread stretch before each revision, to find where in it a change was made."""
    places = {entry.id: place for place, entry in enumerate(entries)}
    stretches = []
    for end in (places[revision] for revision in revisions if revision in places):
        start = end
        while start and entries[start - 1].checksum not in held:
            start -= 1
        if unread := [entry for entry in entries[start:end] if entry.checksum]:
            stretches.append(unread)
    chosen = []
    for unread in stretches:
        share = min(len(unread), max(1, most // len(stretches)))
        chosen += [unread[part * len(unread) // (share + 1)] for part in range(1, share + 1)]
    return one_for_each_text(chosen)[:most]


def for_sample(entries: list[Entry], most: int) -> list[Entry]:
    """Texts spread evenly over a history. An edit that was undone may have cut much of the page, so it is avoided."""
    undone = _undone_or_undoing(entries)
    slices = (entries[part * len(entries) // most : (part + 1) * len(entries) // most] for part in range(most))
    return one_for_each_text(min(own, key=lambda entry: entry.id in undone) for own in slices if own)


def without_blankings(entries: list[Entry]) -> list[Entry]:
    """Leaves out revisions that had temporarily lost most of the page, since any words may be missing from them."""
    sizes = [entry.size or 0 for entry in entries]

    def is_blanked(at: int) -> bool:
        before, after = sizes[max(at - REVERT_WINDOW, 0) : at], sizes[at + 1 : at + 1 + REVERT_WINDOW]
        return 2 * sizes[at] < min(max(before, default=0), max(after, default=0))

    return [entry for at, entry in enumerate(entries) if not is_blanked(at)]


def for_fights_over(entries: list[Entry], revision: int) -> list[Entry]:
    """Where a revision's words may have been fought over: the edits around it, then repeated and undone later ones."""
    place = [entry.id for entry in entries].index(revision)
    around = entries[max(place - REVERT_WINDOW, 0) : place + REVERT_WINDOW + 1]
    later = entries[place:]
    undone = _undone_or_undoing(later)
    reverted = (change for change in pairwise(later) if change[1].id in undone)
    return one_for_each_text(chain(around, *_fights(later), *reverted))


def one_for_each_text(entries: Iterable[Entry]) -> list[Entry]:
    chosen: dict[str, Entry] = {}
    for entry in entries:
        if entry.checksum:
            chosen.setdefault(entry.checksum, entry)
    return list(chosen.values())


def _growth(change: Change) -> int:
    before, after = change
    return abs((after.size or 0) - (before.size or 0)) if before.checksum and after.checksum else 0


def _undone_or_undoing(entries: list[Entry]) -> set[int]:
    ids: set[int] = set()
    last_seen: dict[str, int] = {}
    for place, entry in enumerate(entries):
        if entry.checksum:
            restored = last_seen.get(entry.checksum, place)
            if place - restored <= REVERT_WINDOW + 1:
                ids.update(undone.id for undone in entries[restored + 1 : place + 1])
            last_seen[entry.checksum] = place
    return ids


def _fights(entries: list[Entry]) -> list[Change]:
    """Changes that were made again and again, the most repeated first."""
    repeats: defaultdict[tuple[str, str], list[Change]] = defaultdict(list)
    for before, after in pairwise(entries):
        if before.checksum and after.checksum and before.checksum != after.checksum:
            repeats[before.checksum, after.checksum].append((before, after))
    return [same[0] for same in sorted(repeats.values(), key=len, reverse=True) if len(same) >= WAR_REPEATS]


def _interleaved(changes: list[Change], fights: list[Change]) -> Iterator[Change]:
    groups = (changes[start : start + WAR_EVERY - 1] for start in range(0, len(changes), WAR_EVERY - 1))
    for group, fight in zip_longest(groups, fights):
        yield from group or ()
        if fight:
            yield fight
