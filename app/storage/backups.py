"""Copies of the database. One appears under its name only when it is whole and sound."""

import os
import sqlite3
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path

from app.errors import InvalidError, UnavailableError
from app.storage.database import Database, fault_code
from app.storage.prepared import driver_of


def back_up(database: Database, target: Path) -> None:
    """A consistent copy, even while others write. It replaces the target."""
    own_files = [Path(f"{database.path.resolve()}{ending}") for ending in ("", "-wal", "-shm")]
    if target.resolve() in own_files:
        raise InvalidError(f"{target} is the database itself. Choose another name.")
    if Path(f"{target}-wal").exists():
        raise InvalidError(f"{target} is a database that is in use. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            draft = Path(folder) / "draft"
            _copy(database, draft)
            draft.replace(target)
    except OSError as error:
        raise UnavailableError(f"{target} cannot be written: {error.strerror}.") from error


def unused_name(database: Database, revision: str) -> Path:
    """For the copy that is made before a migration."""
    marks = (revision if number == 1 else f"{revision}-{number}" for number in count(1))
    paths = (Path(f"{database.path}.{mark}.bak") for mark in marks)
    return next(path for path in paths if not path.exists())


def _copy(database: Database, draft: Path) -> None:
    with database.read() as connection, closing(sqlite3.connect(draft)) as copy:
        # In one transaction, so that the state that is checked is the one that is copied.
        database.check(connection)
        try:
            driver_of(connection).backup(copy)
        except sqlite3.Error as error:
            if fault_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                raise OSError(None, "the disk is full or failing") from error
            raise
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
