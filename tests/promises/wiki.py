"""The wiki that release 0.1.0 read when it wrote the stored cache."""

from tests.servers.mediawiki import Edit

ORIGIN = "https://wiki.example"
TITLE = "Harrow Mill"
_SENTENCES = [f"The miller of {1800 + year} rebuilt wheel number {year} in oak and iron." for year in range(60)]
# More than one request's worth, so that the cache has several packs.
EDITS = [
    Edit(
        "\n\n".join(["Le moulin, 水車.", *_SENTENCES[: at + 1]]),
        f"Editor {at % 3}",
        comment=f"wheel {at}",
        id=9001 + at,
    )
    for at in range(60)
]
