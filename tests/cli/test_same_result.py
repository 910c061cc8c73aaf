"""A file gives one result, however it reaches Gistmark."""

import gzip
import json

import pytest

from gistmark.service.app import create_app
from tests.sources.exports.test_workbooks import TYPED, xlsx

TWO_VIDEOS = "video_id,text,date\n" + "".join(
    f"{video},Loaf number {at} came out thin,01/02/2026\n" for at in range(3) for video in "AB"
)
FILES = {
    "lines.csv": b"Good loaf, thin crust\nSalty, but fine\nAgain, next week\n",
    "no-header.txt": b'reader_1,"The crust came out thin."\nreader_2,"It took all day."\n',
    "two.csv": TWO_VIDEOS.encode(),
    "book.xlsx": xlsx(Sheet=TYPED),
}


def without_source(result):
    return [without_source(each) for each in result] if isinstance(result, list) else result | {"source": None}


@pytest.mark.parametrize("name", FILES)
async def test_by_name_by_standard_input_and_over_http(gistmark, aiohttp_client, tmp_path, name):
    (plain := tmp_path / name).write_bytes(FILES[name])
    (packed := tmp_path / "packed").write_bytes(gzip.compress(FILES[name]))
    with packed.open() as stdin:
        printed = [
            gistmark("comments", plain, "--json").stdout,
            gistmark("comments", "-", "--json", stdin=stdin).stdout,
        ]
    client = await aiohttp_client(create_app("secret"))
    for path in (plain, packed):
        reply = await client.post("/comments", data=path.read_bytes(), headers={"Authorization": "Bearer secret"})
        printed.append(await reply.text())
    first, *others = (without_source(json.loads(text)) for text in printed)
    assert others == [first] * 3
    if name == "two.csv":
        assert [(each["total"], "day or the month" in each["warnings"][0]) for each in first] == [(3, True)] * 2
