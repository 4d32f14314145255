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
        self._places = threading.Semaphore(most)
        self._refusal = f"{most} {what} are running already. Try again in a moment."

    @contextmanager
    def place(self) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            raise UnavailableError(self._refusal, "too_many")
        try:
            yield
        finally:
            self._places.release()

    async def step(self, work: Callable[[], Answer]) -> Answer:
        """For a caller that holds a place."""
        return await asyncio.wrap_future(self._threads.submit(copy_context().run, work))

    async def run(self, work: Callable[[], Answer]) -> Answer:
        with self.place():
            return await self.step(work)
