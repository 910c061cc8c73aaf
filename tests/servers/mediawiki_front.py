"""A proxy for the test wiki. It records the API's requests, and can delay, hold or fail them."""

import threading
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

HOP_HEADERS = {"connection", "transfer-encoding", "content-length", "keep-alive"}
JSON = ("Content-Type", "application/json")
DENIED = b'{"error": {"code": "readapidenied", "info": "You need read permission to use this module."}}'


class Front:
    def __init__(self, wiki_port):
        self._wiki_port = wiki_port
        self._lock = threading.Lock()
        self._open = threading.Event()
        self._under_way = 0
        self.reset()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.front = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def reset(self):
        """Forget the requests so far, and end all failures and delays."""
        self.requests = []
        """The query of each request to api.php."""
        self.headers = []
        self.most_at_once = 0
        self.delay = 0
        """Seconds added to each request to api.php."""
        self._faults = {}
        self._open.set()

    @property
    def content_requests(self):
        return [query for query in self.requests if "content" in query.get("rvprop", "")]

    @property
    def texts_asked(self):
        return [int(id) for query in self.content_requests for id in query["revids"].split("|")]

    def fail(self, fault, times=1, after=0, retry_after="1"):
        """Spoil `times` of the API's requests, once `after` more have passed.

        The kinds: an HTTP status such as 429, "maxlag", "drop" (the reply breaks off), "login" (the API's refusal),
        "login-page" (a portal's page in the API's place) and "login-redirect".
        """
        first = len(self.requests) + after
        self._faults |= dict.fromkeys(range(first, first + times), (fault, retry_after))

    @contextmanager
    def holding(self):
        """The API's requests are recorded but not answered until the block ends."""
        self._open.clear()
        try:
            yield
        finally:
            self._open.set()

    def close(self):
        self._open.set()
        self._server.shutdown()
        self._server.server_close()

    def answer(self, method, target, headers, body):
        """Return the status, the headers, the body, and how much of it to send."""
        address = urlsplit(target)
        if not address.path.endswith("/api.php"):
            return *self._pass_on(method, target, headers, body), None
        with self._lock:
            fault, retry_after = self._faults.get(len(self.requests), (None, None))
            self.requests.append(dict(parse_qsl(address.query)))
            self.headers.append(headers)
            self._under_way += 1
            self.most_at_once = max(self.most_at_once, self._under_way)
        try:
            self._open.wait()
            time.sleep(self.delay)
            if refusal := _refusal(fault, retry_after):
                return *refusal, None
            # The last value counts, and below -1 the wiki reports lag though it has none.
            status, replied, content = self._pass_on(method, target + "&maxlag=-2" * (fault == "maxlag"), headers, body)
            if fault == "maxlag":
                replied = [(name, retry_after if name == "Retry-After" else value) for name, value in replied]
            return status, replied, content, len(content) // 2 if fault == "drop" else None
        finally:
            with self._lock:
                self._under_way -= 1

    def _pass_on(self, method, target, headers, body):
        with closing(HTTPConnection("127.0.0.1", self._wiki_port)) as wiki:
            wiki.request(method, target, body or None, headers)
            reply = wiki.getresponse()
            return reply.status, reply.getheaders(), reply.read()


def _refusal(fault, retry_after):
    if isinstance(fault, int):
        return fault, [("Retry-After", retry_after), ("Content-Type", "text/plain")], b"Not now."
    return {
        "login": (200, [JSON], DENIED),
        "login-page": (200, [("Content-Type", "text/html")], b"<!doctype html><title>Sign in</title><form></form>"),
        "login-redirect": (302, [("Location", "/index.php?title=Special:UserLogin")], b""),
    }.get(fault)


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def respond(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with suppress(OSError):  # Clients hang up when they cancel.
            status, headers, body, cut = self.server.front.answer(self.command, self.path, dict(self.headers), sent)
            self.send_response_only(status)
            for name, value in headers:
                if name.lower() not in HOP_HEADERS:
                    self.send_header(name, value)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[:cut])

    do_GET = do_POST = respond  # noqa: N815
