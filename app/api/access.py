"""Who may ask. On loopback anyone on this machine; on any other address, the token's holder."""

import ipaddress
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api.errors import error_response
from app.errors import ForbiddenError

TOKEN_COOKIE = "crownhead_token"
OPEN_PATHS = ("/api/health",)
READING_METHODS = ("GET", "HEAD", "OPTIONS")
SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def token_in(request: Request) -> str:
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    return bearer.strip() if scheme.lower() == "bearer" else request.cookies.get(TOKEN_COOKIE, "")


class Access:
    def __init__(self, app: ASGIApp, token: str | None) -> None:
        """With no token, the server must listen on loopback only."""
        self.app, self.token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SECURITY_HEADERS)
            await send(message)

        refusal = self._refusal(Request(scope)) if scope["type"] == "http" else None
        await (error_response(refusal) if refusal else self.app)(scope, receive, send_secured)

    def _refusal(self, request: Request) -> ForbiddenError | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        # Another site can point its own name at 127.0.0.1, but cannot hide that name.
        if self.token is None and not is_loopback(_host_name(host)):
            return ForbiddenError("This server answers only as localhost.", "foreign_host")
        is_foreign = origin is not None and origin.partition("://")[2] != host
        if is_foreign and request.method not in READING_METHODS:
            return ForbiddenError("Pages from another origin cannot write here.", "foreign_origin")
        path = request.scope["path"]
        if self.token is None or not path.startswith("/api/") or path in OPEN_PATHS:
            return None
        if secrets.compare_digest(token_in(request).encode(), self.token.encode()):
            return None
        return ForbiddenError(
            "This server needs its token: open the link that it printed, or send a bearer token.",
            "token_required",
        )


def _host_name(header: str) -> str:
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""
