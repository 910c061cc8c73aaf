import bz2
import gzip
import io
import lzma

import pytest

from gistmark.errors import GistmarkError
from gistmark.limits import MIB, Limit
from gistmark.sources.files import read_file

LIMIT = Limit(MIB, "bytes")
CONTENT = b"One line.\n" * 500
PACKERS = [gzip.compress, bz2.compress, lzma.compress]


@pytest.mark.parametrize("pack", [bytes, *PACKERS])
def test_unpacks_whatever_the_name_and_from_standard_input(tmp_path, monkeypatch, pack):
    (tmp_path / "export").write_bytes(pack(CONTENT))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(pack(CONTENT)))))
    assert read_file(tmp_path / "export", LIMIT) == read_file("-", LIMIT) == CONTENT


@pytest.mark.parametrize("pack", PACKERS)
def test_a_download_that_was_cut_short(tmp_path, pack):
    (tmp_path / "export").write_bytes(pack(CONTENT)[:-12])
    with pytest.raises(GistmarkError, match="damaged or cut short"):
        read_file(tmp_path / "export", LIMIT)


def test_the_limit_is_on_unpacked_bytes(tmp_path):
    (tmp_path / "export.gz").write_bytes(gzip.compress(bytes(MIB)) * 5000)
    with pytest.raises(GistmarkError, match="past the limit"):
        read_file(tmp_path / "export.gz", LIMIT)


@pytest.mark.parametrize(
    ("name", "words"),
    [("absent.csv", "There is no file"), ("", "is a folder"), ("dump.7z", "7z archive"), ("x" * 300, "cannot be read")],
)
def test_what_cannot_be_opened_is_named(tmp_path, name, words):
    (tmp_path / "dump.7z").write_bytes(b"7z\xbc\xaf\x27\x1c")
    with pytest.raises(GistmarkError, match=words):
        read_file(tmp_path / name, LIMIT)
