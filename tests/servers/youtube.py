"""A stand-in for YouTube's JSON interface. test_recordings.py holds its shapes against recordings of the real one.

youtube = YouTube(Video("aaaaaaaaaaa", generate(1500), threaded=True))
youtube.faults[3] = "busy"          # What goes wrong with the third request; see FAULTS.
with youtube.serving() as origin:   # On loopback. Or hand `youtube.fetch` to a job, or `youtube.answer` to Web.serve.
"""

import json
import re
import threading
import time
from contextlib import contextmanager
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from gistmark.sources.fetching import Reply
from tests.servers import youtube_shapes as shapes
from tests.servers.youtube_threads import Post, Video, generate

__all__ = ["FAULTS", "SESSION", "Post", "Video", "YouTube", "generate"]

PATH = "/youtubei/v1/next"
SESSION = "a-session/of-the-reader"
"""The value of the SAPISID cookie that restricted videos accept."""
THREADS_A_PAGE = 20
REPLIES_A_PAGE = 10
JSON = {"Content-Type": "application/json; charset=UTF-8"}
FAULTS = {
    "busy": (429, JSON | {"Retry-After": "0"}, "{}"),
    "broken": (500, JSON, "{}"),
    "refused": (403, JSON, "{}"),
    "empty": (200, JSON, "{}"),
    "not-json": (200, {"Content-Type": "text/html"}, "<!doctype html><title>Before you continue</title>"),
}
"""Beside these, "changed" renames the payload that holds the texts."""


class YouTube:
    def __init__(self, *videos):
        self.videos = {video.id: video for video in videos}
        self.requests = []
        """The body of each request so far."""
        self.faults = {}
        """By the number of the request, from 1."""
        self.lasting_fault = None
        """For every request that has no failure of its own."""
        self.delay = 0

    def answer(self, request):
        """Return the status, headers and body for a request whose `body` is JSON."""
        question = json.loads(request.body)
        self.requests.append(question)
        fault = self.faults.get(len(self.requests), self.lasting_fault)
        time.sleep(self.delay)
        if fault in FAULTS:
            return FAULTS[fault]
        if not {"clientName", "clientVersion"} <= set(question.get("context", {}).get("client", {})):
            return 400, JSON, "{}"
        text = json.dumps(self._reply(question, _is_signed_in(getattr(request, "headers", {}))))
        return 200, JSON, text.replace("commentEntityPayload", "remarkPayload") if fault == "changed" else text

    async def fetch(self, request):
        assert request.path == PATH
        status, headers, text = self.answer(SimpleNamespace(body=json.dumps(request.body)))
        return Reply(status, text, headers.get("Retry-After"))

    @contextmanager
    def serving(self):
        with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
            server.youtube = self
            threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
            try:
                yield f"http://127.0.0.1:{server.server_port}"
            finally:
                server.shutdown()

    def _reply(self, question, is_signed_in):
        name = question.get("videoId") or question["continuation"].partition("~")[0]
        if not (video := self.videos.get(name)):
            return shapes.unavailable()
        barrier = None if is_signed_in else video.restricted
        if barrier == "age":
            return shapes.without_column(video)
        if barrier or "videoId" in question:
            return shapes.watch(video, _sort_tokens(video), video.disabled or barrier)
        _, order, start, _ = question["continuation"].split("~")
        start = int(start)
        if order in ("top", "newest"):
            return self._threads(video, order, start)
        return self._replies(video, order, start)

    def _threads(self, video, order, start):
        posts = video.in_order(order)
        end = start + THREADS_A_PAGE
        shown = []
        items = [self._thread(video, post, shown) for post in posts[start:end]]
        if end < len(posts) or (end == len(posts) and not video.loops):
            items.append(shapes.more(_token(video, order, end)))
        elif video.loops and order == "newest":
            nonce = len(self.requests) if video.loops == "fresh tokens" else 0
            items.append(shapes.more(_token(video, order, start, nonce)))
        else:
            items.append(shapes.sort_order_note())
        if start:
            return shapes.later_page(video, items, shown)
        return shapes.first_page(video, items, shown, _sort_tokens(video))

    def _replies(self, video, parent, start):
        post = video.by_id[parent]
        replies = post.replies if video.threaded else list(post.descendants())
        end = start + REPLIES_A_PAGE
        if video.threaded:
            shown = []
            items = [self._thread(video, reply, shown) for reply in replies[start:end]]
        else:
            shown = replies[start:end]
            items = [shapes.keys(reply) for reply in shown]
        if end < len(replies):
            items.append(shapes.more_replies(_token(video, parent, end)))
        return shapes.later_page(video, items, shown)

    def _thread(self, video, post, shown):
        """A comment's item, noting in `shown` whose text must go along. The threaded layout includes a first reply."""
        shown.append(post)
        inline = post.replies[:1] if video.threaded else []
        below = [self._thread(video, reply, shown) for reply in inline]
        if len(post.replies) > len(inline):
            below.append(shapes.more(_token(video, post.id, len(inline))))
        return shapes.thread(post, "subThreads" if video.threaded else "contents", below)


def _is_signed_in(headers):
    headers = {name.lower(): value for name, value in headers.items()}
    proof = re.fullmatch(r"SAPISIDHASH (\d+)_(\w+)", headers.get("authorization", ""))
    expected = proof and sha1(f"{proof[1]} {SESSION} https://www.youtube.com".encode()).hexdigest()
    return bool(proof) and proof[2] == expected and headers.get("x-goog-authuser") == "1"


def _sort_tokens(video):
    return [_token(video, "top", 0), _token(video, "newest", 0)]


def _token(video, order, start, nonce=0):
    return f"{video.id}~{order}~{start}~{nonce}%3D"


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        request = SimpleNamespace(body=self.rfile.read(int(self.headers["Content-Length"])))
        status, headers, text = self.server.youtube.answer(request) if self.path.startswith(PATH) else (404, {}, "")
        body = text.encode()
        self.send_response_only(status)
        for name, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
