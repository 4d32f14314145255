"""Tells a live process's jobs from a dead one's. Each process holds a file lock while it lives."""

import uuid
from pathlib import Path

from filelock import FileLock, Timeout

from app.errors import UnavailableError


class Process:
    def __init__(self, database_path: Path) -> None:
        self.name = uuid.uuid4().hex
        self._database_path = database_path
        self._lock = self._lock_of(self.name)

    def announce(self) -> None:
        """Before this process first takes a job."""
        if not self._lock.is_locked:
            try:
                self._lock.acquire()
            except OSError as error:
                raise UnavailableError(
                    f"No file can be made beside {self._database_path}: {error.strerror}."
                ) from error

    def is_alive(self, name: str | None) -> bool:
        if name == self.name:
            return True
        lock = self._lock_of(name)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return True
        _remove(lock)
        return False

    def close(self) -> None:
        _remove(self._lock)

    def _lock_of(self, name: str | None) -> FileLock:
        return FileLock(f"{self._database_path.resolve()}-{name}.lock", thread_local=False)


def _remove(lock: FileLock) -> None:
    lock.release(force=True)
    Path(lock.lock_file).unlink(missing_ok=True)
