"""Who may talk to the helper: a local program that holds the token, and never a web page."""

from secrets import compare_digest

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

LOOPBACK = "127.0.0.1"


def error_response(status: int, code: str, message: str) -> web.Response:
    return web.json_response({"code": code, "message": message}, status=status)


def require_token(token: str) -> Middleware:
    expected = f"Bearer {token}".encode()

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        # A page that points its own name at loopback still sends that name as Host.
        if request.headers.get("Host", "").partition(":")[0].lower() not in (LOOPBACK, "localhost"):
            return error_response(403, "forbidden", f"Address the helper as {LOOPBACK} or localhost.")
        if "Origin" in request.headers:
            return error_response(403, "forbidden", "Web pages cannot use the helper.")
        if not compare_digest(request.headers.get("Authorization", "").encode(errors="replace"), expected):
            return error_response(401, "unauthorized", "Send the token in the header `Authorization: Bearer TOKEN`.")
        return await handler(request)

    return check
