"""Threads for searches, apart from those that serve moves, so that no request waits for one."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import TypeVar

from app.errors import UnavailableError

Answer = TypeVar("Answer")


class Searches:
    def __init__(self, what: str, at_once: int, most: int) -> None:
        """So many run at once, and the rest of the `most` that are admitted wait their turn."""
        self._threads = ThreadPoolExecutor(at_once, "search")
        self._at_once, self._most = at_once, most
        self._admitted, self._lock = 0, threading.Lock()
        self._refusal = f"{most} {what} are running already. Try again in a moment."

    @property
    def share(self) -> float:
        """Of a thread, that each of those admitted gets."""
        return self._at_once / max(self._admitted, self._at_once)

    @contextmanager
    def place(self) -> Iterator[None]:
        with self._lock:
            if self._admitted >= self._most:
                raise UnavailableError(self._refusal, "too_many")
            self._admitted += 1
        try:
            yield
        finally:
            with self._lock:
                self._admitted -= 1

    async def step(self, work: Callable[[], Answer]) -> Answer:
        """For a caller that holds a place."""
        return await asyncio.wrap_future(self._threads.submit(copy_context().run, work))

    async def run(self, work: Callable[[], Answer]) -> Answer:
        with self.place():
            return await self.step(work)
