"""The SQLite file: connections, and the two kinds of transaction."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.errors import UnavailableError

BUSY_SECONDS = 10
LOG_BYTES_KEPT = 8 << 20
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
        # Transactions are begun by hand: the driver's own way can lose a concurrent update.
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(self.path)),
            connect_args={"isolation_level": None, "timeout": BUSY_SECONDS},
            pool_size=8,
            max_overflow=-1,
        )
        sa.event.listen(self.engine, "connect", _configure)
        # SQLite makes a waiting writer sleep and try again; within a process a lock is quicker.
        self._writer = threading.Lock()
        self._impatient: sqlite3.Connection | None = None
        self._is_damaged = False

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        """Sees one state of the database, whatever is written meanwhile."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """All or nothing, and alone. Keep searches out of it."""
        if self._is_damaged:
            raise self._fault(sqlite3.SQLITE_CORRUPT)
        if not self._writer.acquire(timeout=BUSY_SECONDS):
            raise self._fault(sqlite3.SQLITE_BUSY)
        try:
            with self._transaction("BEGIN IMMEDIATE") as connection:
                yield connection
        finally:
            self._writer.release()

    @property
    def is_writing(self) -> bool:
        return self._writer.locked()

    def at_once(self, statement: str, values: tuple[object, ...]) -> Any:
        """One statement, committed, with no waiting. Returns its first value; or None if it has
        none, would have to wait, or fails, and then nothing has changed."""
        if self._is_damaged or not self._writer.acquire(blocking=False):
            return None
        try:
            self._impatient = self._impatient or _connect_impatiently(self.path)
            rows = self._impatient.execute(statement, values).fetchall()
            return rows[0][0] if rows else None
        except sqlite3.Error:
            return None
        finally:
            self._writer.release()

    def checkpoint(self) -> None:
        """Moves the log into the file, which `at_once` never does."""
        with self.explaining_faults(), self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()

    def check(self, connection: sa.Connection) -> None:
        """Reads the whole file."""
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise self._fault(sqlite3.SQLITE_CORRUPT)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sa.Connection]:
        with self.explaining_faults(), self.engine.begin() as connection:
            connection.exec_driver_sql(begin)
            yield connection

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
        with self._writer:
            if self._impatient:
                self._impatient.close()
        self.engine.dispose()


def fault_code(error: Exception) -> int:
    return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF


def _connect_impatiently(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    _configure(connection, None)
    # A checkpoint waits for the disk, so it is left to other threads.
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    return connection


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES_KEPT}")
