import os
import random
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from hashlib import sha1

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistmark.sources.wiki.cache import articles
from gistmark.sources.wiki.cache import file as cache_file
from gistmark.sources.wiki.cache.articles import ArticleCaches, Part
from gistmark.sources.wiki.cache.file import cached_files, histories_folder
from gistmark.sources.wiki.cache.packs import Pack
from gistmark.sources.wiki.listing import Entry, Listing
from tests.servers.wiki_export import texts_of

CACHES = ArticleCaches()
TEXTS = ["A tower.", "A tower.\nA secret.", "A tower.\nA lamp."]


@pytest.fixture(autouse=True)
def empty_memory():
    CACHES.clear()


def checksum(text):
    return sha1(text.encode()).hexdigest()


def reopen(title="Lighthouse", origin="https://wiki.example", private=False):
    return CACHES.open(origin, "/api.php", title, private=private)


def list_texts(cache, texts, hidden=()):
    entries = [
        Entry(id, id - 1, "2020-01-01T00:00:00Z", None, False, len(text), None if id in hidden else checksum(text))
        for id, text in enumerate(texts, 1)
    ]
    cache.relist(lambda old: Listing("Lighthouse", entries=entries))


def add(cache, texts):
    cache.add_texts({checksum(text): text for text in texts})


def filled(texts=TEXTS, **where):
    cache = reopen(**where)
    list_texts(cache, texts)
    add(cache, texts)
    return cache


def held(cache):
    return texts_of(cache.snapshot().article())


def lines_on_disk():
    (path,) = cached_files()
    with closing(sqlite3.connect(path)) as database:
        parts = [msgspec.msgpack.decode(body, type=Part) for (body,) in database.execute("SELECT body FROM parts")]
    return [line for part in parts if isinstance(part, Pack) for line in part.lines()]


def noise(seed, size):
    return random.Random(seed).randbytes(size).hex()


texts_of_few_lines = st.lists(st.sampled_from(["", "a", "b", "灯", "a b"]), max_size=5).map("\n".join)


@given(st.lists(texts_of_few_lines, min_size=1, max_size=8), st.randoms(), st.sets(st.integers(1, 8)))
def test_texts_come_back_whatever_the_order_of_fetching_and_hiding(texts, chance, hidden):
    CACHES.clear()
    list_texts(reopen(), texts)
    for text in chance.sample(texts, len(texts)):
        add(reopen(), [text])
    assert reopen().snapshot().article() == filled(texts, private=True).snapshot().article()
    assert sorted(lines_on_disk()) == sorted({line for text in texts for line in text.split("\n")})

    list_texts(reopen(), texts, hidden)
    shown = [None if id in hidden else text for id, text in enumerate(texts, 1)]
    assert held(reopen()) == shown
    assert set(lines_on_disk()) <= {"", *(line for text in shown if text for line in text.split("\n"))}
    assert held(filled(texts)) == texts


def test_hidden_text_is_overwritten_in_the_file():
    cache = filled([*TEXTS, noise(1, 5000)])
    (path,) = cached_files()
    trace = cache.snapshot().packs[0].packed_lines[2000:2040]
    assert trace in path.read_bytes()
    list_texts(cache, TEXTS, hidden={2})
    assert trace not in path.read_bytes()
    assert "A secret." not in lines_on_disk()


def test_sites_and_articles_are_kept_apart():
    filled()
    assert held(reopen(origin="https://other.example")) == held(reopen(title="Buoy")) == []


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_only_the_user_may_read_it():
    filled()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (histories_folder(), *cached_files())] == [0o700, 0o600]


def test_a_private_window_remembers_in_memory_and_shares_nothing(gistmark_home):
    filled(private=True)
    assert held(reopen(private=True)) == TEXTS
    assert not list(gistmark_home.iterdir())
    assert held(reopen()) == []
    filled(title="Buoy")
    assert held(reopen(title="Buoy", private=True)) == []


def test_memory_is_bounded(monkeypatch):
    monkeypatch.setattr(articles, "MEMORY_BYTES", 25_000)
    for title in "ABC":
        filled([noise(title, 10_000)], title=title, private=True)
    assert [bool(held(reopen(title, private=True))) for title in "CBA"] == [True, True, False]


def test_the_least_recently_used_article_is_evicted(monkeypatch):
    monkeypatch.setenv("GISTMARK_CACHE_MB", "1")
    for age, title in enumerate("AB"):
        before = set(cached_files())
        filled([noise(title, 350_000)], title=title)
        os.utime(*(set(cached_files()) - before), (age, age))
    reopen("A")
    filled([noise("C", 350_000)], title="C")
    assert sum(status.st_size for status in cached_files().values()) <= 10**6
    assert [bool(held(reopen(title))) for title in "ABC"] == [True, False, True]


def test_when_sqlite_is_out_of_room_the_texts_are_still_there(monkeypatch):
    monkeypatch.setenv("GISTMARK_CACHE_MB", "1")
    texts = ["A secret.", noise(1, 1_200_000)]
    cache = reopen()
    list_texts(cache, texts)
    add(cache, texts[:1])
    add(cache, texts[1:])
    assert held(cache) == held(reopen()) == texts
    assert lines_on_disk() == ["A secret."]
    list_texts(cache, texts, hidden={1})
    assert not cached_files()


def test_a_size_of_nothing_switches_the_disk_off(monkeypatch):
    monkeypatch.setenv("GISTMARK_CACHE_MB", "0")
    assert held(filled()) == TEXTS
    assert not cached_files()


def test_a_folder_that_cannot_be_made_does_no_harm(gistmark_home):
    (gistmark_home / "cache").write_text("a file in the folder's place")
    assert held(filled()) == TEXTS


def test_a_read_only_file_is_still_read(monkeypatch):
    filled()
    connect = sqlite3.connect
    # Permissions would not stop a test that runs as root.
    monkeypatch.setattr(sqlite3, "connect", lambda path, **rest: connect(f"{path.as_uri()}?mode=ro", uri=True, **rest))
    cache = reopen()
    list_texts(cache, [*TEXTS, "New."])
    add(cache, ["New."])
    assert held(cache) == [*TEXTS, "New."]
    assert "New." not in lines_on_disk()


def test_a_file_locked_for_too_long_is_left_alone(monkeypatch):
    filled()
    monkeypatch.setattr(cache_file, "LOCK_PATIENCE", 0.01)
    with closing(sqlite3.connect(*cached_files())) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert held(filled(["New."])) == ["New."]
    assert "A lamp." in lines_on_disk()


@given(st.integers(0, 2047), st.binary(min_size=1, max_size=200), st.booleans())
def test_damage_anywhere_never_gives_a_wrong_text_and_is_mended(place, garbage, cut):
    CACHES.clear()
    filled()
    (path,) = cached_files()
    content = path.read_bytes()
    path.write_bytes(content[:place] if cut else content[:place] + garbage + content[place + len(garbage) :])
    assert held(reopen()) in (TEXTS, [None] * 3, [])
    assert held(filled()) == TEXTS
    assert held(ArticleCaches().open("https://wiki.example", "/api.php", "Lighthouse", private=False)) == TEXTS


def test_a_file_lost_in_mid_job_is_written_again():
    cache = reopen()
    list_texts(cache, TEXTS)
    add(cache, TEXTS[:2])
    assert CACHES.clear() > 0
    add(cache, TEXTS[2:])
    assert held(reopen()) == TEXTS


WRITER = """
import sys
from hashlib import sha1
from gistmark.sources.wiki.cache.articles import ArticleCaches
cache = ArticleCaches().open("https://wiki.example", "/api.php", "Lighthouse", private=False)
print(flush=True)
for text in sys.stdin.read().split(","):
    cache.add_texts({sha1(text.encode()).hexdigest(): text})
"""


def test_two_processes_write_one_article_at_once():
    texts = [f"Shared {number // 4}\nOwn {number}" for number in range(80)]
    list_texts(reopen(), texts)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([sys.executable, "-c", WRITER], **pipes) as one,
        subprocess.Popen([sys.executable, "-c", WRITER], **pipes) as other,
    ):
        one.stdout.readline(), other.stdout.readline()
        for start, writer in enumerate((one, other)):
            writer.stdin.write(",".join(texts[start::2]))
            writer.stdin.close()
    assert held(reopen()) == texts
    assert len(lines_on_disk()) == 100
