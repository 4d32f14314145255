"""Jobs take turns to compute. A class's worth of them, all at once, would leave requests no GIL."""

import os
import threading
import time
from collections import deque

AT_ONCE = min(os.cpu_count() or 1, 4)
"""A job spends up to a quarter of its time in Python, so more would only queue for the GIL."""
TURN_SECONDS = 0.1
LAPSE_SECONDS = 1.5
"""A job that keeps its turn so long is compiling, or in one long fit, and is not waited for."""


class Turns:
    """A job is known by an event of its own, which is set when its turn comes."""

    def __init__(self, at_once: int = AT_ONCE) -> None:
        self._at_once = at_once
        self._lock = threading.Lock()
        self._waiting: deque[threading.Event] = deque()
        self._began: dict[threading.Event, float] = {}

    def take(self, job: threading.Event, first: bool) -> None:
        """Give up any turn that the job has, and wait for its next. A job that has just started or
        rested goes `first`, since someone is watching it."""
        job.clear()
        with self._lock:
            self._began.pop(job, None)
            self._waiting.insert(0 if first else len(self._waiting), job)
        self._hand_out()
        while not job.wait(LAPSE_SECONDS / 2):
            self._hand_out()

    def is_over(self, job: threading.Event) -> bool:
        return time.monotonic() - self._began[job] > TURN_SECONDS

    def leave(self, job: threading.Event) -> None:
        with self._lock:
            self._began.pop(job, None)
        self._hand_out()

    def _hand_out(self) -> None:
        with self._lock:
            now = time.monotonic()
            busy = sum(now - began < LAPSE_SECONDS for began in self._began.values())
            # A crowd of jobs means a crowd of people, whose requests need a core.
            is_crowd = busy + len(self._waiting) > self._at_once
            room = max(self._at_once - is_crowd, 1) - busy
            for _ in range(min(room, len(self._waiting))):
                job = self._waiting.popleft()
                self._began[job] = now
                job.set()
