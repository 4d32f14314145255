"""How work is handed out: to threads, which share memory, or to processes elsewhere."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from itertools import pairwise
from typing import TypeVar

from app.errors import UnavailableError

Result = TypeVar("Result")
TASKS_AT_ONCE = 64
REMOTE_TASKS_A_THREAD = 4
SHORTEST_REMOTE_WAVE = 0.5
"""Seconds. Tasks grow until they take so long that sending them costs little."""


class Remote(Executor, ABC):
    """Runs tasks in other processes. A task must pickle, so it can hold no record with an address.

    Large arrays in a task are cheap: a worker gets each once, and after that only its changes.
    """

    @property
    @abstractmethod
    def threads(self) -> int: ...

    @abstractmethod
    def until(self, should_halt: Callable[[], bool]) -> "Remote":
        """The same workers, but a wait for them ends with HaltedError once this is true."""

    def shares(self, numbers: range) -> list[range]:
        """An equal one for each thread."""
        count = min(self.threads, len(numbers))
        ends = [len(numbers) * share // count for share in range(count + 1)]
        return [numbers[start:stop] for start, stop in pairwise(ends)]


class ClusterError(UnavailableError):
    """The workers cannot be used. What was done before is sound."""

    code = "cluster"


class HaltedError(Exception):
    """Nobody wants the results any longer."""


def until(executor: Executor, should_halt: Callable[[], bool]) -> Executor:
    """Threads always answer, but another machine may not."""
    return executor.until(should_halt) if isinstance(executor, Remote) else executor


def in_waves(
    executor: Executor, work: Callable[[range], list[Result]], numbers: range, each: int
) -> Iterator[Result]:
    """In order, from tasks of at least `each` numbers. Few are handed out ahead of the reader."""
    remote = executor if isinstance(executor, Remote) else None
    while numbers:
        count = REMOTE_TASKS_A_THREAD * remote.threads if remote else TASKS_AT_ONCE
        wave, numbers = numbers[: count * each], numbers[count * each :]
        began = time.monotonic()
        for results in executor.map(
            work, [wave[at : at + each] for at in range(0, len(wave), each)]
        ):
            yield from results
        if remote and time.monotonic() - began < SHORTEST_REMOTE_WAVE:
            each *= 2
