"""Opens a database, and brings it up to date. A file that is not ours is left untouched."""

from pathlib import Path

import sqlalchemy as sa

from app.errors import UnavailableError
from app.paths import resource_folder
from app.storage.backups import back_up, unused_name
from app.storage.database import Database

CHECKED_BYTES = 64 << 20
"""A larger file would take too long to check at every start. Damage shows when it is met."""


def open_database(path: Path) -> Database:
    database = Database(path)
    try:
        _prepare(database)
    except BaseException:
        database.close()
        raise
    return database


def _prepare(database: Database) -> None:
    path = database.path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UnavailableError(f"The folder of {path} cannot be made: {error.strerror}.") from error
    with database.read() as connection:
        revision = _revision_of(connection, path)
        if revision is not None and path.stat().st_size <= CHECKED_BYTES:
            database.check(connection)
    known = known_revisions()
    if revision is not None and revision not in known:
        raise UnavailableError(
            f"The database {path} was written by a newer Crownhead. Upgrade to open it."
        )
    if revision != known[-1]:
        if revision is not None:
            back_up(database, unused_name(database, revision))
        _upgrade(database)


def known_revisions() -> list[str]:
    """From the files' names, so that an ordinary start need not load Alembic."""
    scripts = (resource_folder("migrations") / "versions").glob("[0-9]*.py")
    return sorted(script.name.split("_")[0] for script in scripts)


def _revision_of(connection: sa.Connection, path: Path) -> str | None:
    names = sa.inspect(connection).get_table_names()
    if not names:
        return None
    if not {"alembic_version", "agents", "snapshots"} <= set(names):
        raise UnavailableError(f"{path} is another program's database. Choose a file with --db.")
    return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())


def _upgrade(database: Database) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(resource_folder("migrations")).replace("%", "%%"))
    with database.explaining_faults(), database.engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # With foreign keys on, rebuilding a table would delete the rows that refer to it.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise UnavailableError(f"The database {database.path} is damaged, and was not changed.")
        connection.commit()
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")
