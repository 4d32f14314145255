"""Queries on games."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any, Literal, Self

import sqlalchemy as sa

from app.errors import ConflictError, NotFoundError
from app.notation.fen import format_fen, parse_fen
from app.notation.moves import format_moves, restore_game
from app.rules.game import Game, Outcome, Reason, Result
from app.rules.move import Color
from app.rules.position import INITIAL, Position
from app.storage import ownership, players, results
from app.storage.prepared import Prepared, Query, driver_of
from app.storage.rows import LARGEST_ID, Row
from app.storage.tables.agents import agents, snapshots
from app.storage.tables.games import games

Source = Literal["play", "friends", "exhibition", "run", "import", "problem", "analysis"]
PERSON = "Player"
"""The name of a person who gave none."""


@dataclass(frozen=True, kw_only=True)
class StoredGame:
    id: int = 0
    source: Source
    agent_id: int | None = None
    agent_name: str | None = None
    """Outlives the agent."""
    version: int | None = None
    """Set if the agent plays with a past version's weights."""
    color: str | None = None
    """The person's."""
    level: int | None = None
    learn: bool = False
    seed: int = 0
    start_fen: str | None = None
    moves: str = ""
    result: str | None = None
    reason: str | None = None
    lesson_version: int | None = None
    not_learned: str | None = None
    revision: int = 0
    created_at: float = field(default_factory=time.time)
    black: str | None = None
    white: str | None = None
    event: str | None = None
    date: str | None = None
    tags: str | None = None
    """Of a recorded game: its PDN tags, as a JSON list of pairs."""
    annotated: str | None = None
    """The moves again, as PDN, if they have comments, marks or variations."""
    rival_id: int | None = None
    """In a game between two agents, the one that plays White."""
    rival_name: str | None = None
    rival_level: int | None = None
    given_plies: int | None = None
    """Moves that were on the board before play began, such as a ballot's."""
    aided: bool | None = None
    """By a set-up, a hint or a takeback."""
    fingerprint: bytes | None = None
    """By which a second import knows the game."""

    @property
    def start(self) -> Position:
        return parse_fen(self.start_fen) if self.start_fen else INITIAL

    @cached_property
    def game(self) -> Game:
        return restore_game(self.start, self.moves)

    @property
    def names(self) -> dict[str, str | None]:
        """By colour."""
        return {
            color: name or (PERSON if color == self.color else self.agent_name)
            for color, name in (("black", self.black), ("white", self.white))
        }

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(Result(self.result), Reason(self.reason or "")) if self.result else None

    @property
    def person(self) -> Color | None:
        return Color(self.color) if self.color else None

    def changed(self, **values: Any) -> Self:
        """`replace`, but quicker, and without replaying the moves again."""
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **values)
        return changed

    def holding(self, game: Game, outcome: Outcome | None = None) -> Self:
        """With these moves, and the outcome given or else the one that the rules find."""
        result, reason = outcome or game.outcome or (None, None)
        return self.changed(
            game=game,
            start_fen=None if game.start == INITIAL else format_fen(game.start),
            moves=format_moves(game.moves),
            result=result,
            reason=reason,
        )


_FIELDS = [column.name for column in games.c if column is not games.c.id]
_BY_ID = Query(games.select().where(games.c.id == sa.bindparam("game")))
_BY_IDS = games.select().where(games.c.id.in_(sa.bindparam("ids")))
_BY_FINGERPRINTS = sa.select(games.c.fingerprint, games.c.id).where(
    games.c.fingerprint.in_(sa.bindparam("fingerprints"))
)
# Rows go straight to the driver, which halves the time that an import holds the database.
_INSERT = f"INSERT INTO games ({', '.join(_FIELDS)}) VALUES ({', '.join('?' * len(_FIELDS))})"
_VALUES = attrgetter(*_FIELDS)
_LAST_ID = Prepared(sa.select(sa.func.last_insert_rowid()))
_AS_READ = games.c.id == sa.bindparam("game"), games.c.revision == sa.bindparam("seen")
_MOVED = (
    games.update()
    .where(*_AS_READ)
    .values(
        moves=sa.bindparam("moves"),
        revision=games.c.revision + 1,
        aided=sa.func.coalesce(sa.bindparam("aided"), games.c.aided),
    )
)
_ENDING = ("result", "reason", "lesson_version", "not_learned")
# Setting the result, even to what it was, rewrites four indexes.
_SET_MOVES = Prepared(_MOVED)
_SET_END = Prepared(_MOVED.values({name: sa.bindparam(name) for name in _ENDING}))
_OPPONENT = Prepared(
    sa.select(snapshots.c.id).where(
        *_AS_READ,
        agents.c.id == games.c.agent_id,
        snapshots.c.agent_id == agents.c.id,
        snapshots.c.version == sa.func.coalesce(games.c.version, agents.c.version),
    )
)


def with_id(connection: sa.Connection, game_id: int) -> StoredGame:
    may_exist = 0 < game_id <= LARGEST_ID and not ownership.hides(connection, games, game_id)
    if may_exist and (row := _BY_ID.first(connection, game=game_id)):
        return StoredGame(**row._asdict())
    raise NotFoundError("There is no such game.", "unknown_game")


def with_ids(connection: sa.Connection, ids: Sequence[int]) -> list[StoredGame]:
    """In the order given, less those that have been deleted."""
    names = ["id", *_FIELDS]
    rows = {row.id: row for row in connection.execute(_BY_IDS, {"ids": ids})}
    return [StoredGame(**dict(zip(names, rows[id_], strict=True))) for id_ in ids if id_ in rows]


def insert(connection: sa.Connection, new: Sequence[StoredGame]) -> range:
    """Returns the ids. They are consecutive, since a writer is alone."""
    if not new:
        return range(0)
    driver_of(connection).executemany(_INSERT, map(_VALUES, new))
    last: int = _LAST_ID.scalar(connection)
    names = {(name, game.source) for game in new for name in (game.black, game.white)}
    players.remember(connection, names)
    ids = range(last - len(new) + 1, last + 1)
    ownership.claim(connection, games, () if new[0].source == "run" else ids)
    ended = (id_ for id_, game in zip(ids, new, strict=True) if game.color and game.result)
    results.add(connection, ended)
    return ids


def ids_by_fingerprint(connection: sa.Connection, new: Sequence[StoredGame]) -> dict[bytes, int]:
    wanted = {"fingerprints": [game.fingerprint for game in new]}
    return {row.fingerprint: row.id for row in connection.execute(_BY_FINGERPRINTS, wanted)}


def update(connection: sa.Connection, game: StoredGame) -> StoredGame:
    """Only if nobody has changed the game since it was read."""
    values = {"game": game.id, "seen": game.revision, "moves": game.moves}
    if game.result:
        values |= {name: getattr(game, name) for name in _ENDING}
    change = _SET_END if game.result else _SET_MOVES
    if not change.run(connection, **values, aided=game.aided or None).rowcount:
        with_id(connection, game.id)
        raise ConflictError("The game has just changed elsewhere. Look at it again.", "stale_ply")
    if game.result:
        results.add(connection, [game.id])
    return game.changed(revision=game.revision + 1)


def opponent(connection: sa.Connection, game: StoredGame) -> int | None:
    """The id of the snapshot that replies, if nobody has changed the game since it was read."""
    snapshot_id: int | None = _OPPONENT.scalar(connection, game=game.id, seen=game.revision)
    return snapshot_id


def mark_aided(connection: sa.Connection, game_id: int) -> None:
    connection.execute(games.update().where(games.c.id == game_id).values(aided=True))


def delete(connection: sa.Connection, ids: Sequence[int]) -> int:
    results.remove(connection, ids)
    deletion = games.delete().where(games.c.id.in_(ids)).returning(games.c.black, games.c.white)
    rows = connection.execute(deletion).all()
    players.forget_unused(connection, {name for row in rows for name in row if name})
    return len(rows)


def finished(connection: sa.Connection, agent_id: int, columns: Sequence[str]) -> Iterable[Row]:
    query = sa.select(*games.c[*columns]).order_by(games.c.id)
    own = games.c.agent_id == agent_id, games.c.result.is_not(None)
    return connection.execute(query.where(*own, *ownership.visible(games)))
