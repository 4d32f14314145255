"""A Dask cluster as an Executor."""

import copy
import pickle
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeVar

from app.learning.workers import ClusterError, Remote
from app.services.cluster import worker
from app.services.cluster.shipments import Shipments

if TYPE_CHECKING:
    from app.services.cluster.connection import Connection

Result = TypeVar("Result")
MOST_TRIES = 20
"""Of one task, on workers that turn out to lack its arrays."""


class _Line:
    """One connection for all jobs, made afresh when it has been lost."""

    def __init__(self, address: str) -> None:
        if find_spec("distributed") is None:
            raise ClusterError(
                "A cluster needs Dask. In the clone, with Crownhead's environment active, run: "
                "pip install '.[cluster]'",
            )
        from app.services.cluster.connection import Connection

        self._connect = partial(Connection, address)
        self._lock = threading.Lock()
        self.latest = self._connect()

    def connection(self) -> "Connection":
        with self._lock:
            if not self.latest.is_open:
                self.latest.close()
                self.latest = self._connect()
            return self.latest


class Cluster(Remote):
    def __init__(self, address: str) -> None:
        self._line, self._shipments = _Line(address), Shipments()
        self._should_halt: Callable[[], bool] = lambda: False
        self._waiters = ThreadPoolExecutor(thread_name_prefix="cluster")

    @property
    def threads(self) -> int:
        return max(self._line.connection().threads, 1)

    def until(self, should_halt: Callable[[], bool]) -> "Cluster":
        view = copy.copy(self)
        view._should_halt = should_halt
        return view

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        return self._waiters.submit(lambda: next(self._results([(partial(fn, **kwargs), args)])))

    def map(
        self, fn: Callable[..., Result], *iterables: Iterable[Any], **_: Any
    ) -> Iterator[Result]:
        """Begins when the first result is asked for. Leaving early cancels the rest."""
        return self._results([(fn, arguments) for arguments in zip(*iterables, strict=False)])

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._waiters.shutdown(wait and not cancel_futures, cancel_futures=cancel_futures)
        self._line.latest.close()

    def _results(self, calls: list[Any]) -> Iterator[Any]:
        errand = _Errand(self._line.connection(), self._shipments, calls, self._should_halt)
        try:
            errand.begin()
            for number in range(len(calls)):
                yield errand.result(number)
        finally:
            errand.cancel()


class _Errand:
    """Tasks that were handed out together."""

    def __init__(
        self,
        connection: "Connection",
        shipments: Shipments,
        calls: list[Any],
        should_halt: Callable[[], bool],
    ) -> None:
        self.connection, self.shipments, self.should_halt = connection, shipments, should_halt
        self.load = shipments.load(calls)
        self.pending: dict[Future[bytes | None], int] = {}
        self.done: dict[int, bytes] = {}
        self.tries = [0] * len(calls)

    def begin(self) -> None:
        if self.load.changes:
            self._supply(self.load.changes)
        self._hand_out(list(range(len(self.load.calls))))

    def result(self, number: int) -> Any:
        while number not in self.done:
            self.connection.wait(self.pending, self.should_halt)
            refused = []
            for future in [future for future in self.pending if future.done()]:
                finished = self.pending.pop(future)
                if (result := self._outcome(future)) is None:
                    refused.append(finished)
                else:
                    self.done[finished] = result
            if refused:
                self.connection.check_versions(self.should_halt)
                self._supply([])
                self._hand_out(refused)
        return pickle.loads(self.done.pop(number))

    def cancel(self) -> None:
        for future in self.pending:
            future.cancel()

    def _supply(self, changes: list[worker.Change]) -> None:
        """Send the changes to every worker, and whole arrays to any that is still behind."""
        if behind := self._send(changes):
            self.connection.check_versions(self.should_halt)
            keys = {
                key for lacking in behind.values() if isinstance(lacking, list) for key in lacking
            }
            self._send(self.shipments.whole(keys), only=list(behind))

    def _send(self, changes: list[worker.Change], only: list[str] | None = None) -> dict[str, Any]:
        news = self.connection.name, changes, self.load.needs, self.shipments.alive
        answers = self.connection.ask_workers(self.should_halt, worker.receive, *news, only=only)
        return {name: lacking for name, lacking in answers.items() if lacking}

    def _hand_out(self, numbers: list[int]) -> None:
        heading = worker.version(), self.connection.name, self.load.needs
        tasks = [pickle.dumps(worker.Task(*heading, self.load.calls[number])) for number in numbers]
        for number in numbers:
            self.tries[number] += 1
            if self.tries[number] > MOST_TRIES:
                raise ClusterError("The workers keep losing the weights. See their logs.")
        self.pending |= zip(self.connection.perform(tasks), numbers, strict=True)

    def _outcome(self, future: Future[bytes | None]) -> bytes | None:
        try:
            return future.result()
        except CancelledError as error:
            raise self.connection.lost() from error
        except Exception:
            # Other code can fail in any way at all.
            self.connection.check_versions(self.should_halt)
            raise
