"""A stand-in for YouTube's rendered page, served beside the stand-in for its JSON interface."""

import json
from pathlib import Path

from tests.servers.youtube import YouTube

ORIGIN = "https://www.youtube.com"
PAGE = Path(__file__).with_suffix(".html").read_text("utf-8")
TRUSTED_TYPES = {"Content-Security-Policy": "require-trusted-types-for 'script'"}


def serve_youtube(web, *videos):
    """The page has `showComments(ids)` and `navigate(address)`. It starts on the top 20 comments."""
    youtube = YouTube(*videos)
    data = {
        video.id: {
            "sidePanel": video.side_panel,
            "top": [post.id for post in video.in_order("top")[:20]],
            "posts": {
                post.id: {"text": post.text, "author": post.author, "likes": post.likes}
                for post in video.by_id.values()
            },
        }
        for video in videos
    }
    page = PAGE.replace("VIDEOS", json.dumps(data).replace("<", r"\u003c"))
    for path in ["/", "/watch", *(f"/shorts/{video.id}" for video in videos)]:
        web.serve(ORIGIN + path, page, TRUSTED_TYPES)
    web.serve(f"{ORIGIN}/youtubei/v1/next", youtube.answer)
    return youtube


def watch_url(video):
    return f"{ORIGIN}/watch?v={video.id}"
