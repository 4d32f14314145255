"""Who may ask. On loopback anyone on this machine; on any other address, the token's holder
and the classroom's guests."""

import ipaddress
import secrets
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api.errors import error_response
from app.api.guests.gate import Gate
from app.errors import CrownheadError, ForbiddenError

TOKEN_COOKIE = "crownhead_token"
GUEST_COOKIE = "crownhead_guest"
OPEN_PATHS = ("/api/health", "/api/classroom/join")
READING_METHODS = ("GET", "HEAD", "OPTIONS")
SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
RAW_SECURITY_HEADERS = Headers(SECURITY_HEADERS).raw


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def token_in(request: Request) -> str:
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    return bearer.strip() if scheme.lower() == "bearer" else request.cookies.get(TOKEN_COOKIE, "")


def holds_token(request: Request, token: str) -> bool:
    return secrets.compare_digest(token_in(request).encode(), token.encode())


def set_cookie(
    request: Request, response: Response, name: str, value: str, seconds: int | None = None
) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(name, value, seconds, httponly=True, samesite="strict", secure=secure)


class Access:
    def __init__(self, app: ASGIApp, token: str | None, gate: Gate) -> None:
        """With no token, the server must listen on loopback only."""
        self.app, self.token, self.gate = app, token, gate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *RAW_SECURITY_HEADERS]
            await send(message)

        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request = Request(scope)
        try:
            self._check_origin(request)
            if self._has_a_free_hand(request):
                await self.app(scope, receive, send_secured)
            else:
                guest = await self._guest(request)
                await self.gate.serve(self.app, guest, scope, receive, send_secured)
        except CrownheadError as refusal:
            await error_response(refusal)(scope, receive, send_secured)

    def _check_origin(self, request: Request) -> None:
        headers = dict(request.scope["headers"])
        host, origin = headers.get(b"host", b""), headers.get(b"origin")
        # Another site can point its own name at 127.0.0.1, but cannot hide that name.
        if self.token is None and not _names_loopback(host):
            raise ForbiddenError("This server answers only as localhost.", "foreign_host")
        is_foreign = origin is not None and origin.partition(b"://")[2] != host
        if is_foreign and request.method not in READING_METHODS:
            raise ForbiddenError("Pages from another origin cannot write here.", "foreign_origin")

    def _has_a_free_hand(self, request: Request) -> bool:
        path = request.scope["path"]
        if self.token is None or not path.startswith("/api/") or path in OPEN_PATHS:
            return True
        return holds_token(request, self.token)

    async def _guest(self, request: Request) -> int:
        cookie = request.cookies.get(GUEST_COOKIE)
        if cookie and (guest := await self.gate.admitted(cookie)):
            return guest
        raise ForbiddenError(
            "This server needs its token: open the link that it printed, or send a bearer token.",
            "token_required",
        )


@lru_cache(maxsize=16)
def _names_loopback(host_header: bytes) -> bool:
    try:
        return is_loopback(urlsplit(f"//{host_header.decode()}").hostname or "")
    except ValueError:
        return False
