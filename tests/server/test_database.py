import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.errors import ConflictError, UnavailableError
from app.schemas.agents import NewAgent
from app.storage import agents, migrate, snapshots
from app.storage.backups import back_up
from app.storage.migrate import known_revisions, open_database
from app.storage.tables.columns import metadata
from tests.support import ROOT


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


def spoil_a_table(path):
    with closing(sqlite3.connect(path)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'games'")
    with path.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_text("Dear diary, " * 100), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (spoil_a_table, "damaged"),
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


def test_damage_that_is_met_later_stops_all_writing_and_is_never_backed_up(
    database_path, monkeypatch
):
    monkeypatch.setattr(migrate, "CHECKED_BYTES", 0)
    spoil_a_table(database_path)
    with closing(open_database(database_path)) as database:
        with pytest.raises(UnavailableError, match="damaged"), database.read() as connection:
            connection.exec_driver_sql("SELECT * FROM games").all()
        with pytest.raises(UnavailableError, match="damaged"), database.write():
            pass
        with pytest.raises(UnavailableError, match="damaged"):
            back_up(database, database_path.with_name("copy"))
    assert not database_path.with_name("copy").exists()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [line[:200] for line in connection.iterdump()]


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    folder, latest = tmp_path / "migrations", known_revisions()[-1]
    shutil.copytree(ROOT / "migrations", folder, ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(migrate, "resource_folder", lambda _: folder)

    def add(*statements):
        lines = ["from alembic import op", f"revision, down_revision = '9000', '{latest}'"]
        lines += ["def upgrade():", *(f"    op.execute({it!r})" for it in statements)]
        (folder / "versions" / "9000_next.py").write_text("\n".join(lines))
        return latest

    return add


def test_a_migration_first_makes_a_backup_and_replaces_no_earlier_one(database_path, add_migration):
    before = dump(database_path)
    revision = add_migration("UPDATE agents SET description = ''")
    earlier = database_path.with_name(f"crownhead.db.{revision}.bak")
    earlier.write_text("An earlier backup.")
    open_database(database_path).close()
    assert dump(database_path.with_name(f"crownhead.db.{revision}-2.bak")) == before
    assert dump(database_path) != before and earlier.read_text() == "An earlier backup."


def test_a_migration_that_would_break_a_link_changes_nothing(database_path, add_migration):
    before = dump(database_path)
    add_migration("CREATE TABLE extra (name)", "DELETE FROM agents")
    with pytest.raises(UnavailableError, match="was not changed"):
        open_database(database_path)
    assert dump(database_path) == before


def test_a_version_of_an_agent_deleted_since_it_was_read_is_a_conflict(crownhead):
    crownhead.agents.create(NewAgent(name="brief"))
    with crownhead.database.read() as connection:
        agent = agents.named(connection, "brief")
    crownhead.agents.delete("brief")
    with crownhead.database.read() as connection, pytest.raises(ConflictError, match="deleted"):
        snapshots.row_at(connection, agent, 0)
