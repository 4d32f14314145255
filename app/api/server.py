"""The server process: its socket, its token, and a prompt end on Ctrl-C."""

import errno
import secrets
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from urllib.parse import quote

import uvicorn

from app.api.access import is_loopback
from app.api.application import create_app
from app.errors import UnavailableError
from app.services.crownhead import Crownhead
from app.settings import Settings

SHUTDOWN_SECONDS = 3
KEEP_ALIVE_SECONDS = 75
SWITCH_SECONDS = 0.0005
"""A request lets go of the GIL many times, and waits this long for it behind a busy job."""


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, crownhead: Crownhead) -> None:
        super().__init__(config)
        self.crownhead = crownhead

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for open responses, and an event stream never ends by itself.
        self.crownhead.events.end_all()
        await super().shutdown(sockets)


def run_server(settings: Settings) -> None:
    with (
        _listen(settings.host, settings.port) as listener,
        closing(Crownhead(settings)) as crownhead,
    ):
        token = None
        if not is_loopback(listener.getsockname()[0]):
            token = (
                settings.token.get_secret_value() if settings.token else secrets.token_urlsafe(24)
            )
        config = uvicorn.Config(
            create_app(crownhead, token),
            log_level="warning",
            access_log=False,
            ws="none",
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        address = _address(settings.host, listener.getsockname()[1])
        link = f"{address}#token={quote(token, safe='')}" if token else address
        # Whoever set the token knows it, and a container's output is its log.
        print(f"Crownhead is at {address if settings.token else link}", flush=True)
        print(f"Games and agents are kept in {crownhead.database.path}. Ctrl-C stops.", flush=True)
        if settings.token and not token:
            print("CROWNHEAD_TOKEN is not used: on loopback there is no login.", flush=True)
        if not settings.no_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        sys.setswitchinterval(SWITCH_SECONDS)
        crownhead.start_serving()
        with suppress(KeyboardInterrupt):
            _Server(config, crownhead).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UnavailableError(f"Port {port} is in use. Choose another with --port.") from error
        raise UnavailableError(
            f"Cannot listen on {host}, port {port}: {error.strerror}."
        ) from error
    # Connections inherit this. Without it each answer on a kept connection waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(host: str, port: int) -> str:
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{shown}:{port}/"
