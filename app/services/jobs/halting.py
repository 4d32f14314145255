"""Lets a job halt even while it waits for workers that do not answer."""

from collections.abc import Callable
from concurrent.futures import Executor

from app.learning.workers import HaltedError, until
from app.services.jobs.control import JobControl


def on_workers(
    workers: Executor, work: Callable[[JobControl, Executor], bool]
) -> Callable[[JobControl], bool]:
    def haltable(control: JobControl) -> bool:
        try:
            return work(control, until(workers, control.should_halt))
        except HaltedError:
            return False

    return haltable
