from hypothesis import given
from hypothesis import strategies as st

from gistmark.sources.wiki import fetch_order
from gistmark.sources.wiki.listing import UNKNOWN_REVISION, Entry, Listing, Window


def entry(id, checksum=None, size=0):
    previous = id - 1 or UNKNOWN_REVISION
    return Entry(id, previous, f"2020-01-01T00:00:{id:02}Z", None, False, size, checksum or f"text {id}")


def window(ids, *, first=False, current=False):
    return Window([entry(id) for id in ids], has_first=first, has_current=current)


def ids_of(entries):
    return [entry.id for entry in entries]


@given(st.lists(st.tuples(st.integers(1, 20), st.integers(1, 8)), max_size=6))
def test_windows_in_any_order_leave_gaps_just_where_revisions_are_unlisted(spans):
    listing, listed = Listing(), set()
    for start, length in spans:
        listing = listing.with_window(window(range(start, start + length), first=start == 1))
        listed.update(range(start, start + length))
    assert ids_of(listing.entries) == sorted(listed)
    assert listing.gaps() == [id > 1 and id - 1 not in listed for id in sorted(listed)]


def test_a_revision_missing_from_a_window_was_deleted():
    listing = Listing().with_window(window(range(1, 9), first=True, current=True))
    listing = listing.with_window(window([4, 6, 7], current=True))
    assert ids_of(listing.entries) == [1, 2, 3, 4, 6, 7]
    assert not any(listing.gaps())


def test_a_wrong_parent_does_not_open_a_gap():
    listing = Listing().with_window(window([1, 5, 9], first=True))
    assert not any(listing.with_window(window([5, 9])).with_entries([entry(9)]).gaps())


def test_rows_need_the_current_text_and_each_text_once():
    entries = [entry(1), entry(2, "same"), entry(3), entry(4, "same"), entry(5), entry(6)]
    assert ids_of(fetch_order.for_rows(entries, [4, 3, 2])) == [6, 4, 3, 1]


def test_the_overview_reads_large_lasting_changes_before_blankings():
    sizes = [100, 110, 120, 900, 910, 0, 910, 920, 930]
    entries = [entry(id, f"size {size}", size) for id, size in enumerate(sizes, 1)]
    chosen = [entry.size for entry in fetch_order.for_overview(entries)]
    assert chosen[:4] == [930, 100, 120, 900]
    assert chosen[-1] == 0
    assert sorted(chosen) == sorted(set(sizes))


def test_the_overview_reads_both_sides_of_a_fight_early():
    growing = [entry(id, size=100 * id) for id in range(1, 50)]
    fight = [entry(id, "ab"[id % 2], 4900) for id in range(50, 56)]
    chosen = fetch_order.for_overview([*growing, *fight, entry(56, size=4900)])
    assert {"a", "b"} <= {entry.checksum for entry in chosen[:14]}


@given(st.integers(0, 40), st.integers(1, 50))
def test_narrowing_reads_within_the_unread_stretch_and_all_of_a_short_one(unread, most):
    entries = [entry(id) for id in range(1, unread + 5)]
    held = frozenset({"text 2", f"text {unread + 3}"})
    chosen = ids_of(fetch_order.for_narrowing(entries, held, [unread + 3], most))
    assert set(chosen) <= set(range(3, unread + 3))
    assert len(chosen) == min(unread, most)
