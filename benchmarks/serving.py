"""What the benchmarks of a whole server share: its process, and a client that costs little."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

import httpx
import psutil

ROOT = Path(__file__).parents[1]


class Served(NamedTuple):
    port: int
    process: psutil.Process
    client: httpx.Client

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def wait_until_ready(self) -> None:
        while not self.client.get("/api/health").json()["ready"]:
            time.sleep(0.05)


@contextmanager
def serving(*arguments: object, **environment: str) -> Iterator[Served]:
    """Runs Python with these arguments. Its first line must name the port that it listens on."""
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=ROOT, env=os.environ | environment
    ) as process:
        try:
            assert process.stdout is not None
            found = re.search(r"127\.0\.0\.1:([0-9]+)", process.stdout.readline())
            assert found, "The server did not start."
            with httpx.Client(
                base_url=f"http://{found[0]}", timeout=120, trust_env=False
            ) as client:
                yield Served(int(found[1]), psutil.Process(process.pid), client)
        finally:
            process.send_signal(signal.SIGINT)


@contextmanager
def crownhead(
    path: Path, ready: bool = True, module: str = "app", **environment: str
) -> Iterator[Served]:
    options = "--no-browser", "--host=127.0.0.1", "--port=0", f"--db={path}"
    with serving("-m", module, "serve", *options, **environment) as served:
        if ready:
            served.wait_until_ready()
        yield served


class Connection:
    """HTTP with nothing to spare: a full client would take longer than the server does."""

    def __init__(self, port: int, cookie: str = "") -> None:
        self.port, self.cookie = port, cookie and f"Cookie: {cookie}\r\n"

    async def __aenter__(self) -> Self:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self.writer.close()

    def send(self, method: str, path: str, body: object = None) -> None:
        content = "" if body is None else json.dumps(body)
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            f"{self.cookie}Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )

    async def fetch(self, method: str, path: str, body: object = None) -> bytes:
        """Raises unless the answer is a success."""
        self.send(method, path, body)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0] or 0)
        content = await self.reader.readexactly(length)
        if not head.startswith(b"HTTP/1.1 2"):
            raise RefusedError(f"{method} {path}: {head[9:12].decode()} {content.decode()}")
        return content

    async def post(self, path: str, body: object = None) -> Any:
        return json.loads(await self.fetch("POST", path, body))


class RefusedError(Exception):
    pass
