"""The SQLite file: connections, and the two kinds of transaction."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from app.errors import UnavailableError
from app.haste import TakesTimeError, in_haste
from app.storage.prepared import driver_of

BUSY_SECONDS = 10
LOG_BYTES_KEPT, PAGE_BYTES = 8 << 20, 4096
CHECKPOINT_SECONDS = 0.5
CHECKPOINT = "PRAGMA wal_checkpoint(PASSIVE)"
CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened",
    sqlite3.SQLITE_CORRUPT: "is damaged; restore a backup, or choose another file with --db",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written; the disk may be full or failing",
    sqlite3.SQLITE_NOTADB: "is damaged, or is not a database; choose another file with --db",
    sqlite3.SQLITE_PERM: "is read-only",
    sqlite3.SQLITE_PROTOCOL: "is locked by another program",
    sqlite3.SQLITE_READONLY: "is read-only",
}


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()
        self.engine = _engine(self.path, BUSY_SECONDS)
        # SQLite makes a waiting writer sleep and try again; within a process a lock is quicker.
        self._writer = threading.Lock()
        self._hasty_turn = threading.Lock()
        self._hasty: sa.Connection | None = None
        self._is_damaged = False
        self._checkpointed_at = time.monotonic()

    def read(self) -> AbstractContextManager[sa.Connection]:
        """Sees one state of the database, whatever is written meanwhile."""
        return self._in_haste(writes=False) if in_haste.get() else self._patiently("BEGIN")

    def write(self) -> AbstractContextManager[sa.Connection]:
        """All or nothing, and alone. Keep searches out of it."""
        if self._is_damaged:
            raise self._fault(sqlite3.SQLITE_CORRUPT)
        return self._in_haste(writes=True) if in_haste.get() else self._write_patiently()

    @property
    def is_writing(self) -> bool:
        return self._writer.locked()

    def checkpoint(self) -> None:
        """Moves the log into the file, unless that has just been done."""
        if time.monotonic() - self._checkpointed_at < CHECKPOINT_SECONDS:
            return
        self._checkpointed_at = time.monotonic()
        with self.explaining_faults(), self.engine.connect() as connection:
            _, pages, _ = connection.exec_driver_sql(CHECKPOINT).one()
            # The log starts afresh only if nothing was added during the checkpoint. The wait is
            # short, since the writer may itself be waiting for a lock that the caller holds.
            if pages * PAGE_BYTES > LOG_BYTES_KEPT and self._writer.acquire(timeout=0.1):
                try:
                    connection.exec_driver_sql(CHECKPOINT).one()
                finally:
                    self._writer.release()

    def check(self, connection: sa.Connection) -> None:
        """Reads the whole file."""
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise self._fault(sqlite3.SQLITE_CORRUPT)

    @contextmanager
    def _patiently(self, begin: str) -> Iterator[sa.Connection]:
        with self.explaining_faults(), self.engine.begin() as connection:
            driver_of(connection).execute(begin)
            yield connection

    @contextmanager
    def _write_patiently(self) -> Iterator[sa.Connection]:
        if not self._writer.acquire(timeout=BUSY_SECONDS):
            raise self._fault(sqlite3.SQLITE_BUSY)
        try:
            with self._patiently("BEGIN IMMEDIATE") as connection:
                yield connection
        finally:
            self._writer.release()
        # The write is safe in the log, even if the file has no room for it yet.
        with suppress(UnavailableError):
            self.checkpoint()

    @contextmanager
    def _in_haste(self, writes: bool) -> Iterator[sa.Connection]:
        """Any wait or fault is left for a thread to meet."""
        if not self._hasty_turn.acquire(blocking=False):
            raise TakesTimeError
        is_writer = writes and self._writer.acquire(blocking=False)
        try:
            if writes and not is_writer:
                raise TakesTimeError
            self._hasty = self._hasty or _engine(self.path, busy_seconds=0).connect()
            with driver_of(self._hasty) as driver:
                driver.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                yield self._hasty
            if writes:
                # Work that has changed something must never be started again.
                in_haste.set(False)
        except (sa.exc.DBAPIError, sqlite3.Error) as error:
            raise TakesTimeError from error
        finally:
            if is_writer:
                self._writer.release()
            self._hasty_turn.release()

    @contextmanager
    def explaining_faults(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.DBAPIError, sqlite3.Error) as error:
            if fault_code(error) not in CAUSES:
                raise
            raise self._fault(fault_code(error)) from error

    def _fault(self, code: int) -> UnavailableError:
        # Writing to a damaged file would spoil what can still be saved from it.
        self._is_damaged |= code == sqlite3.SQLITE_CORRUPT
        return UnavailableError(f"The database {self.path} {CAUSES[code]}.")

    def close(self) -> None:
        with self._hasty_turn:
            if self._hasty:
                self._hasty.close()
                self._hasty.engine.dispose()
                self._hasty = None
        self.engine.dispose()


def fault_code(error: Exception) -> int:
    return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF


def _engine(path: Path, busy_seconds: float) -> sa.Engine:
    # Transactions are begun by hand: the driver's own way can lose a concurrent update.
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"isolation_level": None, "timeout": busy_seconds},
        pool_size=8,
        max_overflow=-1,
    )
    sa.event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = NORMAL")
    # A checkpoint waits for the disk, so it is made apart, while others can write.
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES_KEPT}")
