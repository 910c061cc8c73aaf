"""The addresses of videos and of their comments."""

import re
from urllib.parse import parse_qs, urlsplit

from gistmark.errors import GistmarkError

ORIGIN = "https://www.youtube.com"
_HOST = re.compile(r"(?:(?:www|m|music)\.)?(?:youtube\.com|youtube-nocookie\.com|youtu\.be)")
_VIDEO_IN_PATH = re.compile(r"/(?:(?:shorts|live|embed|v)/)?([\w-]{11})/?", re.ASCII)
_VIDEO = re.compile(r"[\w-]{11}", re.ASCII)


def video_id(url: str) -> str | None:
    """The video that a YouTube address names, or None for an address on another site."""
    address = urlsplit(url)
    if not _HOST.fullmatch(address.hostname or ""):
        return None
    named = parse_qs(address.query).get("v", [""])[0]
    if _VIDEO.fullmatch(named):
        return named
    in_path = _VIDEO_IN_PATH.fullmatch(address.path)
    if in_path and (address.hostname == "youtu.be" or address.path.rstrip("/").count("/") == 2):
        return in_path[1]
    raise GistmarkError("bad-input", f"{url} names no video. Give the address of one video or Short.")


def watch_url(video: str) -> str:
    return f"{ORIGIN}/watch?v={video}"


def permalink(video: str, comment: str) -> str:
    return f"{watch_url(video)}&lc={comment}"
