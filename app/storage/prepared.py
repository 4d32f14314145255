"""Statements that go straight to the driver. For a row or two that is ten times as quick."""

import sqlite3
from collections import namedtuple
from collections.abc import Callable
from functools import cached_property
from typing import Any, cast

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

from app.storage.rows import Row, Select

DIALECT = sqlite.dialect(paramstyle="named")


def driver_of(connection: sa.Connection) -> sqlite3.Connection:
    driver: sqlite3.Connection = connection.connection.dbapi_connection  # type: ignore[assignment]
    return driver


class Prepared:
    """Values go in by the names of the statement's parameters, as SQLite's own types."""

    def __init__(self, statement: sa.ClauseElement) -> None:
        self._statement = statement

    @cached_property
    def _compiled(self) -> tuple[str, dict[str, Any]]:
        """The text, and the values that the statement holds itself."""
        compiled = self._statement.compile(dialect=DIALECT)
        assert isinstance(compiled, sa.sql.compiler.SQLCompiler)
        names = compiled.bind_names.items()
        return str(compiled), {name: bound.value for bound, name in names if not bound.required}

    def run(self, connection: sa.Connection, /, **values: Any) -> sqlite3.Cursor:
        text, constants = self._compiled
        return driver_of(connection).execute(text, constants | values)

    def scalar(self, connection: sa.Connection, /, **values: Any) -> Any:
        """The first value, or None."""
        rows = self.run(connection, **values).fetchall()
        return rows[0][0] if rows else None


class Query(Prepared):
    """Its rows have names, and the Python types of their columns."""

    def __init__(self, select: Select) -> None:
        super().__init__(select)
        columns = select.selected_columns
        self._row = cast(Callable[..., Row], namedtuple("row", columns.keys()))
        readers = (it.type.dialect_impl(DIALECT).result_processor(DIALECT, None) for it in columns)
        self._readers = [(place, read) for place, read in enumerate(readers) if read]

    def all(self, connection: sa.Connection, /, **values: Any) -> list[Row]:
        return [self._read(list(row)) for row in self.run(connection, **values).fetchall()]

    def first(self, connection: sa.Connection, /, **values: Any) -> Row | None:
        rows = self.all(connection, **values)
        return rows[0] if rows else None

    def _read(self, values: list[Any]) -> Row:
        for place, read in self._readers:
            values[place] = read(values[place])
        return self._row(*values)


def inserting(table: sa.Table, *left_out: sa.Column[Any]) -> Prepared:
    """It takes a value for every other column."""
    names = set(table.c.keys()) - {column.name for column in left_out}
    return Prepared(table.insert().values({name: sa.bindparam(name) for name in names}))
