"""The only web that test browsers can reach: every host name leads here, and from here to loopback servers."""

import ssl
import threading
from contextlib import suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import urlsplit

import trustme

HTML = {"Content-Type": "text/html; charset=utf-8"}
HOP_HEADERS = {"connection", "transfer-encoding", "content-length", "keep-alive"}


class Request(NamedTuple):
    host: str
    method: str
    target: str
    headers: dict
    body: bytes


class Web:
    def __init__(self):
        self.requests = []
        self._pages = {}
        self._hosts = {}
        self._servers = [_Server(("127.0.0.1", 0), _Handler) for _ in range(2)]
        plain, secure = self._servers
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        trustme.CA().issue_cert("localhost").configure_cert(tls)
        secure.socket = tls.wrap_socket(secure.socket, server_side=True, do_handshake_on_connect=False)
        self.http_port, self.https_port = plain.server_port, secure.server_port
        for server in self._servers:
            server.web = self
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()

    def serve(self, url, page, headers=None):
        """Answer `url`, whatever its query, and return it. `page` is HTML, or a function like `answer`."""
        address = urlsplit(url)
        answer = page if callable(page) else lambda request: (200, HTML | (headers or {}), page)
        self._pages[address.hostname, address.path or "/"] = answer
        return url

    def forward(self, host, server):
        """Pass the rest of `host`'s requests to a loopback server, given by its port or its http address."""
        self._hosts[host] = server if isinstance(server, int) else urlsplit(str(server)).port

    def requests_to(self, host):
        return [request for request in self.requests if request.host == host]

    def close(self):
        for server in self._servers:
            server.shutdown()
            server.server_close()

    def answer(self, request):
        """Return the status, headers and body."""
        self.requests.append(request)
        if page := self._pages.get((request.host, urlsplit(request.target).path)):
            return page(request)
        if request.host not in self._hosts:
            return 404, HTML, ""
        upstream = HTTPConnection("127.0.0.1", self._hosts[request.host])
        try:
            upstream.request(request.method, request.target, request.body or None, request.headers)
            reply = upstream.getresponse()
            return reply.status, reply.getheaders(), reply.read()
        finally:
            upstream.close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        # Browsers hang up at will, and a server that drops a connection drops the browser's too.
        with suppress(OSError):
            super().handle()

    def respond(self):
        host = self.headers["Host"].partition(":")[0]
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, headers, body = self.server.web.answer(Request(host, self.command, self.path, dict(self.headers), sent))
        body = body.encode() if isinstance(body, str) else body
        self.send_response_only(status)
        for name, value in headers.items() if isinstance(headers, dict) else headers:
            if name.lower() not in HOP_HEADERS:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = respond  # noqa: N815
