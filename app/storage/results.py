"""People's results against agents. They are added up as games end, so reading them reads no more
with a million games stored than with a hundred."""

from collections.abc import Iterable, Sequence

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

from app.storage.ownership import acting_guest
from app.storage.prepared import Prepared, Query, inserting
from app.storage.rows import Row
from app.storage.tables.agents import agents
from app.storage.tables.games import games
from app.storage.tables.guests import CLAIMS
from app.storage.tables.results import running_totals, standings

HOLDER = 0
"""In place of a guest's id: the token's holder, who sees every game."""

game, total = games.c, running_totals.c
_RESULT = Query(
    sa.select(
        game.agent_id,
        sa.func.coalesce(CLAIMS["games"].c.guest_id, HOLDER).label("guest_id"),
        game.level,
        sa.func.coalesce(game.aided, False).label("aided"),
        sa.case((game.result == "draw", 0), (game.result == game.color, -1), else_=1).label("sign"),
        game.version,
    )
    .outerjoin_from(games, CLAIMS["games"])
    .where(game.id == sa.bindparam("game"), game.source == "play")
    .where(game.result.is_not(None), game.agent_id.is_not(None))
)
_COUNT = Prepared(
    sqlite.insert(standings).on_conflict_do_update(
        set_={"games": standings.c.games + sa.literal_column("excluded.games")}
    )
)
_SERIES = total.agent_id == sa.bindparam("agent"), total.guest_id == sa.bindparam("guest")
_LATEST = Prepared(
    sa.select(total.number, total.wins, total.draws)
    .where(*_SERIES)
    .order_by(total.number.desc())
    .limit(1)
)
_APPEND = inserting(running_totals)
_CUT = Prepared(
    running_totals.delete()
    .where(*_SERIES, total.number >= sa.bindparam("first"))
    .returning(total.number, total.game_id, total.sign)
)


def add(connection: sa.Connection, game_ids: Iterable[int]) -> None:
    """Games that have just ended. Past versions' games count only in the standings."""
    for game_id in game_ids:
        if result := _RESULT.first(connection, game=game_id):
            _COUNT.run(connection, **result._asdict(), games=1)
            for guest in {HOLDER, result.guest_id} if result.version is None else ():
                _extend(connection, result.agent_id, guest, [(game_id, result.sign)])


def remove(connection: sa.Connection, game_ids: Sequence[int]) -> None:
    """Games that are about to be deleted."""
    gone = set(game_ids)
    for game_id in gone:
        if result := _RESULT.first(connection, game=game_id):
            _COUNT.run(connection, **result._asdict(), games=-1)
    series = total.agent_id, total.guest_id
    firsts = sa.select(*series, sa.func.min(total.number)).where(total.game_id.in_(game_ids))
    for agent_id, guest, first in connection.execute(firsts.group_by(*series)).all():
        later = sorted(_CUT.run(connection, agent=agent_id, guest=guest, first=first))
        _extend(connection, agent_id, guest, [row[1:] for row in later if row[1] not in gone])


def _extend(
    connection: sa.Connection, agent_id: int, guest: int, signs: Iterable[tuple[int, int]]
) -> None:
    number, wins, draws = _latest(connection, agent_id, guest)
    for game_id, sign in signs:
        number, wins, draws = number + 1, wins + (sign == 1), draws + (sign == 0)
        totals = {"number": number, "sign": sign, "wins": wins, "draws": draws}
        _APPEND.run(connection, agent_id=agent_id, guest_id=guest, game_id=game_id, **totals)


def _latest(connection: sa.Connection, agent_id: int, guest: int) -> tuple[int, int, int]:
    return next(_LATEST.run(connection, agent=agent_id, guest=guest), (0, 0, 0))


def _asker() -> int:
    return acting_guest.get() or HOLDER


def of_the_asker(connection: sa.Connection) -> Sequence[Row]:
    """Games counted by kind, in order of agent and level."""
    query = sa.select(agents.c.name, standings).join_from(standings, agents)
    query = query.where(standings.c.guest_id == _asker(), standings.c.games > 0)
    return connection.execute(query.order_by(agents.c.name, standings.c.level)).all()


def count_against_people(connection: sa.Connection, agent_id: int) -> int:
    return _latest(connection, agent_id, _asker())[0]


def totals_after(
    connection: sa.Connection, agent_id: int, numbers: Sequence[int] | None
) -> dict[int, Row]:
    """By the number of games so far, in the order that they ended. By default all."""
    query = sa.select(running_totals, game.lesson_version, game.created_at).join(games)
    query = query.where(*_SERIES, sa.true() if numbers is None else total.number.in_(numbers))
    rows = connection.execute(query, {"agent": agent_id, "guest": _asker()})
    return {row.number: row for row in rows}
