"""The SQLite file: connections, and the two kinds of transaction."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from app.errors import UnavailableError

BUSY_SECONDS = 15
CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened",
    sqlite3.SQLITE_CORRUPT: "is damaged; restore a backup, or choose another file with --db",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written; the disk may be full or failing",
    sqlite3.SQLITE_NOTADB: "is damaged, or is not a database; choose another file with --db",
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

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        """Sees one state of the database, whatever is written meanwhile."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """All or nothing, and alone. Keep searches out of it."""
        with self._writer, self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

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
            code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
            if code not in CAUSES:
                raise
            raise UnavailableError(f"The database {self.path} {CAUSES[code]}.") from error

    def close(self) -> None:
        self.engine.dispose()


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = NORMAL")
