"""How busy the server is, so that jobs can give way to people."""

import time

BUSY_RATE = 150
"""Requests about games, a second: a large crowd at play."""
WINDOW_SECONDS = 0.5
REST_SECONDS = 0.3


class Traffic:
    def __init__(self) -> None:
        self._began, self._count, self._busy_until = time.monotonic(), 0, 0.0

    def note_request(self) -> None:
        """From the event loop alone."""
        now = time.monotonic()
        if now - self._began > WINDOW_SECONDS:
            self._began, self._count = now, 0
        self._count += 1
        if self._count > BUSY_RATE * WINDOW_SECONDS:
            self._busy_until = now + 2 * WINDOW_SECONDS

    def give_way(self) -> None:
        """A job's Python shares the GIL with requests, and would leave them queueing."""
        if time.monotonic() < self._busy_until:
            time.sleep(REST_SECONDS)
