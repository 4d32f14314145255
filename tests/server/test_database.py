import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.errors import UnavailableError
from app.storage.migrate import open_database
from app.storage.tables.columns import metadata


def test_the_migrations_make_the_tables_that_the_code_declares(crownhead):
    with crownhead.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_path_may_hold_any_character(tmp_path):
    path = tmp_path / "100% naïve?" / "a#b.db"
    open_database(path).close()
    assert path.stat().st_size > 0


def make_foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def make_newer(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_text("Dear diary, " * 100), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (make_foreign, "another program"),
        (make_newer, "newer Crownhead"),
    ],
)
def test_a_file_that_cannot_be_used_is_explained_and_left_alone(database_path, spoil, words):
    spoil(database_path)
    before = database_path.read_bytes()
    with pytest.raises(UnavailableError, match=words):
        open_database(database_path)
    assert database_path.read_bytes() == before
