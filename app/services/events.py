"""Events for open pages. Each holds the whole new state of a thing, so only the latest matters."""

import asyncio
import threading
from collections.abc import Container, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pydantic import BaseModel

from app.errors import UnavailableError
from app.storage.ownership import ALL_GUESTS, acting_guest

MAX_STREAMS = 500
MAX_GUEST_STREAMS = 400
"""Of all guests together, so that the token's holder always finds room."""
MAX_WAITING = 1000
"""Things with news for one reader. A reader further behind is cut off, and reconnects."""


class Event(NamedTuple):
    name: str
    data: str


class Subscription:
    def __init__(self) -> None:
        self.guest = acting_guest.get()
        self.ended = False
        self._loop = asyncio.get_running_loop()
        self._news = asyncio.Event()
        self._lock = threading.Lock()
        self._waiting: dict[Hashable, Event] = {}

    def offer(self, key: Hashable, event: Event) -> None:
        with self._lock:
            was_idle = not self._waiting
            self._waiting.pop(key, None)
            self._waiting[key] = event
            if len(self._waiting) > MAX_WAITING:
                self._waiting.clear()
                self.end()
        if was_idle:
            self._loop.call_soon_threadsafe(self._news.set)

    def end(self) -> None:
        self.ended = True
        self._loop.call_soon_threadsafe(self._news.set)

    async def take(self) -> list[Event]:
        await self._news.wait()
        self._news.clear()
        with self._lock:
            events, self._waiting = list(self._waiting.values()), {}
        return events


class Events:
    def __init__(self) -> None:
        self._subscriptions: set[Subscription] = set()

    @property
    def has_readers(self) -> bool:
        return bool(self._subscriptions)

    def check_room(self) -> None:
        most = MAX_STREAMS if acting_guest.get() is None else MAX_GUEST_STREAMS
        if len(self._subscriptions) >= most:
            raise UnavailableError(f"{most} event streams are open already.", "too_many")

    @contextmanager
    def subscribe(self) -> Iterator[Subscription]:
        subscription = Subscription()
        self._subscriptions.add(subscription)
        try:
            yield subscription
        finally:
            self._subscriptions.discard(subscription)

    def publish(
        self, name: str, key: Hashable, state: BaseModel, audience: int | None = None
    ) -> None:
        """From any thread. It replaces an unread event of the same name and key.

        The token's holder hears everything. Of guests, only the audience does: one guest, by
        default the one who is acting, or `ALL_GUESTS`.
        """
        if self._subscriptions:
            audience = acting_guest.get() if audience is None else audience
            event = Event(name, state.model_dump_json())
            for subscription in self._subscriptions.copy():
                hears = audience == ALL_GUESTS or subscription.guest in (None, audience)
                if hears and not subscription.ended:
                    subscription.offer((name, key), event)

    def end_for(self, guests: Container[int | None]) -> None:
        for subscription in self._subscriptions.copy():
            if subscription.guest in guests:
                subscription.end()

    def end_all(self) -> None:
        for subscription in self._subscriptions.copy():
            subscription.end()
