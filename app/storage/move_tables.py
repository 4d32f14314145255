"""Queries on tables of correct moves."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from app.errors import ConflictError, NotFoundError
from app.notation.fen import format_fen, parse_fen
from app.notation.move_sheet import CorrectMove
from app.notation.moves import restore_moves
from app.notation.typed_text import quoted
from app.storage import ownership
from app.storage.rows import Row, page_of
from app.storage.tables.move_tables import move_tables

column = move_tables.c
_LIGHT = sa.select(*[field for field in column if field is not column.content])


def _find(connection: sa.Connection, name: str) -> Row | None:
    return connection.execute(_LIGHT.where(column.name == name)).first() if name.isascii() else None


def named(connection: sa.Connection, name: str) -> Row:
    if (row := _find(connection, name)) and not ownership.hides(connection, move_tables, row.id):
        return row
    raise NotFoundError(f"There is no table of moves {quoted(name)}.", "unknown_move_table")


def check_free(connection: sa.Connection, name: str) -> None:
    if _find(connection, name):
        raise ConflictError(f"There is already a table of moves named {name}.", "name_taken")


def as_lines(rows: Sequence[CorrectMove]) -> list[str]:
    return [f"{format_fen(position)} {move}" for position, move in rows]


def insert(connection: sa.Connection, name: str, origin: str, lines: Sequence[str]) -> Row:
    check_free(connection, name)
    values = {"name": name, "origin": origin, "rows": len(lines), "created_at": time.time()}
    connection.execute(move_tables.insert(), values | {"content": "\n".join(lines)})
    row = named(connection, name)
    ownership.claim(connection, move_tables, [row.id])
    return row


def cells(connection: sa.Connection, name: str) -> list[list[str]]:
    """Each row's FEN and move."""
    query = sa.select(column.content).where(column.id == named(connection, name).id)
    return [line.split() for line in connection.execute(query).scalar_one().splitlines()]


def moves(connection: sa.Connection, name: str) -> list[CorrectMove]:
    rows = ((parse_fen(fen), move) for fen, move in cells(connection, name))
    return [CorrectMove(position, restore_moves(position.turn, move)[0]) for position, move in rows]


def page(connection: sa.Connection, limit: int, cursor: int | None) -> tuple[list[Row], int | None]:
    return page_of(
        connection, _LIGHT.where(*ownership.visible(move_tables)), column.id, limit, cursor
    )


def delete(connection: sa.Connection, name: str) -> None:
    connection.execute(move_tables.delete().where(column.id == named(connection, name).id))
