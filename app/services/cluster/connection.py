"""A connection to a Dask scheduler. No wait on it is endless, and each fault becomes a sentence."""

import asyncio
import logging
import time
import uuid
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from typing import Any

import distributed

from app.errors import InvalidError
from app.learning.workers import ClusterError, HaltedError
from app.notation.typed_text import quoted
from app.services.cluster import worker

CONNECT_SECONDS = 5.0
FIRST_WORKER_SECONDS = 5.0
PATIENCE_SECONDS = 60.0
"""With no worker, or no word from the scheduler. Long enough for a worker to restart."""
CLOSE_SECONDS = 1.0
CENSUS_SECONDS = 0.5
POLL_SECONDS = 0.05


class Connection:
    def __init__(self, address: str) -> None:
        self.address, self.name = address, uuid.uuid4().hex
        # Its faults reach the user as errors, and need no traceback in the log as well.
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        self.client = self._connect()
        self.threads = 0
        self._answered_at = self._staffed_at = time.monotonic()
        self._census = self.start(self._count_threads())
        try:
            self._wait_for_a_worker()
            self.check_versions(lambda: False)
        except BaseException:
            self.close()
            raise

    @property
    def is_open(self) -> bool:
        is_silent = time.monotonic() - self._answered_at > PATIENCE_SECONDS
        return self.client.status == "running" and not is_silent

    def start(self, work: Coroutine[Any, Any, Any]) -> Future[Any]:
        """On Dask's own loop, so that no thread of ours is stuck if it never ends."""
        if not self.is_open:
            work.close()
            raise self.lost()
        return asyncio.run_coroutine_threadsafe(work, self.client.loop.asyncio_loop)

    def wait(self, futures: Iterable[Future[Any]], should_halt: Callable[[], bool]) -> None:
        """Until one of them is done."""
        while True:
            done = wait(futures, POLL_SECONDS, FIRST_COMPLETED).done
            if not self.is_open:
                raise self.lost()
            if done:
                return
            if should_halt():
                raise HaltedError
            if time.monotonic() - self._staffed_at > PATIENCE_SECONDS:
                raise self._no_workers()

    def ask_workers(
        self, should_halt: Callable[[], bool], *call: Any, only: list[str] | None = None
    ) -> dict[str, Any]:
        """Each one's answer or exception, by its address. Those that have died are left out."""

        async def ask() -> Any:
            return await self.client.run(*call, workers=only, on_error="return")

        answers = self._answer(ask(), should_halt)
        return {name: answer for name, answer in answers.items() if not isinstance(answer, OSError)}

    def perform(self, tasks: list[bytes]) -> list[Future[bytes | None]]:
        """Dask gives a dead worker's tasks to another."""
        if not self.is_open:
            raise self.lost()
        # Dask would take equal tasks for one, and give back the first one's refusal for ever.
        return [
            self.start(self._result(one))
            for one in self.client.map(worker.perform, tasks, pure=False)
        ]

    def check_versions(self, should_halt: Callable[[], bool]) -> None:
        async def ask_scheduler() -> Any:
            try:
                return await self.client.run_on_scheduler(worker.version)
            except ImportError as error:
                return error

        versions = self.ask_workers(should_halt, worker.version)
        found = {f"The worker at {name}": version for name, version in versions.items()}
        found[f"The scheduler at {self.address}"] = self._answer(ask_scheduler(), should_halt)
        for machine, version in found.items():
            if version != worker.version():
                has = "another version of" if isinstance(version, str) else "no usable copy of"
                raise ClusterError(
                    f"{machine} has {has} Crownhead. Install this one there, and restart it.",
                )

    def lost(self) -> ClusterError:
        return ClusterError(
            f"The cluster at {self.address} has stopped answering. Resume once it is back.",
        )

    def close(self) -> None:
        self._census.cancel()
        deadline = time.monotonic() + CLOSE_SECONDS
        with suppress(ClusterError, HaltedError):
            self.ask_workers(lambda: time.monotonic() > deadline, worker.forget, self.name)
        with suppress(OSError):
            self.client.close(timeout=CLOSE_SECONDS)

    def _connect(self) -> Any:
        client: Any = distributed.Client
        try:
            return client(self.address, timeout=CONNECT_SECONDS, set_as_default=False)
        except ValueError as error:
            raise InvalidError(
                f"{quoted(self.address)} is not a scheduler's address. Write it as tcp://HOST:8786."
            ) from error
        except (OSError, TypeError, RuntimeError) as error:
            raise ClusterError(
                f"No Dask scheduler answers at {self.address}. "
                "Start one with `dask scheduler`, and give the address that it prints.",
            ) from error

    def _answer(self, question: Coroutine[Any, Any, Any], should_halt: Callable[[], bool]) -> Any:
        future = self.start(question)
        try:
            self.wait([future], should_halt)
            return future.result()
        except OSError as error:
            raise self.lost() from error
        finally:
            future.cancel()

    async def _result(self, future: Any) -> Any:
        try:
            return await future
        except distributed.KilledWorker as error:
            raise ClusterError(
                "Worker after worker died at the same task. See their logs, and their memory limit."
            ) from error
        finally:
            future.release()

    async def _count_threads(self) -> None:
        while self.client.status != "closed":
            with suppress(OSError):
                if self.client.status == "running":
                    self.threads = sum((await self.client.nthreads()).values())
                    self._answered_at = time.monotonic()
            if self.threads:
                self._staffed_at = time.monotonic()
            await asyncio.sleep(CENSUS_SECONDS)

    def _wait_for_a_worker(self) -> None:
        while not self.threads:
            if time.monotonic() - self._staffed_at > FIRST_WORKER_SECONDS:
                raise self._no_workers()
            time.sleep(POLL_SECONDS)

    def _no_workers(self) -> ClusterError:
        return ClusterError(
            f"The cluster at {self.address} has no workers. "
            "Start some as docs/cluster.md shows, which keeps them off public addresses.",
        )
