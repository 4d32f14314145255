"""Finds games by player, agent, result and source, at a cost that does not grow with the library.

Each filter has an index that ends in (source, result, id). A page is the newest few ids of each
range of that index that the filter allows, merged.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple, get_args

import sqlalchemy as sa

from app.errors import InvalidError
from app.notation.typed_text import quoted
from app.rules.game import Result
from app.storage import ownership, players
from app.storage.games import Source
from app.storage.guest_games import find_guests_ids
from app.storage.rows import LARGEST_ID

MOST_PLAYERS = 1000
UNFINISHED = "unfinished"


class Search(NamedTuple):
    player: str | None = None
    agent_id: int | None = None
    result: str | None = None
    source: Source | None = None


def find_ids(
    connection: sa.Connection,
    search: Search,
    limit: int,
    cursor: int | None,
    newest_first: bool = True,
) -> tuple[list[int], int | None]:
    """The ids after the cursor, and the next cursor."""
    if guest := ownership.acting_guest.get():
        return find_guests_ids(connection, guest, search, limit, cursor, newest_first)
    results = [search.result] if search.result else [*Result, UNFINISHED]
    beyond, order = ("<", "DESC") if newest_first else (">", "ASC")
    if cursor is None:
        cursor = LARGEST_ID if newest_first else 0
    found: set[int] = set()
    for index, condition, values in _ranges(connection, search):
        query = (
            f"SELECT id FROM games INDEXED BY ix_games_{index} WHERE {condition} "
            f"AND result IS ? AND id {beyond} ? ORDER BY id {order} LIMIT ?"
        )
        for result in results:
            bounds = (None if result == UNFINISHED else str(result), cursor, limit + 1)
            found.update(connection.exec_driver_sql(query, (*values, *bounds)).scalars())
    ids = sorted(found, reverse=newest_first)
    return ids[:limit], ids[limit - 1] if len(ids) > limit else None


def _ranges(connection: sa.Connection, search: Search) -> list[tuple[str, str, Sequence[object]]]:
    """Each is an index, a condition on its leading columns, and that condition's values."""
    among = "IN (SELECT value FROM json_each(?))"
    sources = [search.source] if search.source else list(get_args(Source))
    if search.player and search.player.strip():
        with_agent = "" if search.agent_id is None else " AND ? IN (agent_id, rival_id)"
        agent = [search.agent_id] if with_agent else []
        if with_agent:
            sources = [source for source in sources if source in ("play", "exhibition")]
        return [
            (
                f"{side}_source_result",
                f"{side} {among} AND source = ?{with_agent}",
                [json.dumps(names), source, *agent],
            )
            for source, names in _names_by_source(connection, search.player).items()
            for side in ("black", "white")
            if source in sources
        ]
    if search.agent_id is None:
        return [("source_result", f"source {among}", [json.dumps(sources)])]
    values = [search.agent_id, json.dumps(sources)]
    return [
        (f"{seat}_source_result", f"{seat} = ? AND source {among}", values)
        for seat in ("agent_id", "rival_id")
    ]


def _names_by_source(connection: sa.Connection, text: str) -> dict[str, list[str]]:
    found = players.matching(connection, text, MOST_PLAYERS + 1)
    if len(found) > MOST_PLAYERS:
        raise InvalidError(
            f"More than {MOST_PLAYERS:,} players match {quoted(text)}. Give more of the name.",
            "too_many_players",
        )
    names: dict[str, list[str]] = {}
    for name, source in found:
        names.setdefault(source, []).append(name)
    return names
