"""Time limits. Kernels have no clock, so a search asks for more nodes whenever it runs out."""

import time
from collections.abc import Callable

FIRST_NODES = 500
LONGEST_SLICE = 0.02
"""Seconds between two looks at the clock, at most."""


class Deadline:
    def __init__(self, seconds: float, clock: Callable[[], float] = time.perf_counter) -> None:
        self.seconds = seconds
        self.clock = clock
        self.started = clock()

    def node_limit(self, nodes: int) -> int:
        """Enough for half of the time that is left, at the speed so far; none when it is up."""
        spent = self.clock() - self.started
        left = self.seconds - spent
        if left < self.seconds / 100:
            return 0
        affordable = int(nodes * min(left / 2, LONGEST_SLICE) / max(spent, 1e-6))
        return nodes + max(min(affordable, 8 * nodes), FIRST_NODES // 2)
