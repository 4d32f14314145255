"""Queries on games."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

import sqlalchemy as sa

from app.errors import ConflictError, NotFoundError
from app.notation.fen import format_fen, parse_fen
from app.notation.moves import format_moves, restore_game
from app.rules.game import Game, Outcome, Reason, Result
from app.rules.move import Color
from app.rules.position import INITIAL
from app.storage.rows import LARGEST_ID, page_of
from app.storage.tables.games import games

Source = Literal["play", "run"]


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

    @cached_property
    def game(self) -> Game:
        return restore_game(parse_fen(self.start_fen) if self.start_fen else INITIAL, self.moves)

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(Result(self.result), Reason(self.reason or "")) if self.result else None

    @property
    def person(self) -> Color | None:
        return Color(self.color) if self.color else None

    def changed(self, **values: Any) -> Self:
        """`replace`, without replaying the moves again."""
        copy = replace(self, **values)
        if "game" in vars(self):
            vars(copy)["game"] = self.game
        return copy

    def holding(self, game: Game, outcome: Outcome | None = None) -> Self:
        """With these moves, and the outcome given or else the one that the rules find."""
        result, reason = outcome or game.outcome or (None, None)
        copy = replace(
            self,
            start_fen=None if game.start == INITIAL else format_fen(game.start),
            moves=format_moves(game.moves),
            result=result,
            reason=reason,
        )
        vars(copy)["game"] = game
        return copy


_FIELDS = [column.name for column in games.c if column is not games.c.id]
_CHANGING = ["moves", "result", "reason", "lesson_version", "not_learned", "revision"]
_BY_ID = games.select().where(games.c.id == sa.bindparam("game"))
_INSERT = games.insert()
_UPDATE = games.update().where(
    games.c.id == sa.bindparam("game"), games.c.revision == sa.bindparam("seen")
)


def with_id(connection: sa.Connection, game_id: int) -> StoredGame:
    if 0 < game_id <= LARGEST_ID and (row := connection.execute(_BY_ID, {"game": game_id}).first()):
        return StoredGame(**row._asdict())
    raise NotFoundError("There is no such game.", "unknown_game")


def insert(connection: sa.Connection, new: Sequence[StoredGame]) -> range:
    """Returns the ids. They are consecutive, since a writer is alone."""
    connection.execute(_INSERT, [{name: getattr(game, name) for name in _FIELDS} for game in new])
    last: int = connection.exec_driver_sql("SELECT last_insert_rowid()").scalar_one()
    return range(last - len(new) + 1, last + 1)


def update(connection: sa.Connection, game: StoredGame) -> StoredGame:
    """Only if nobody has changed the game since it was read."""
    saved = game.changed(revision=game.revision + 1)
    values = {name: getattr(saved, name) for name in _CHANGING}
    if not connection.execute(_UPDATE, values | {"game": game.id, "seen": game.revision}).rowcount:
        raise ConflictError("The game has just changed elsewhere. Look at it again.", "stale_ply")
    return saved


def page(
    connection: sa.Connection,
    limit: int,
    cursor: int | None,
    agent_id: int | None = None,
    source: Source | None = None,
) -> tuple[list[StoredGame], int | None]:
    query = games.select()
    if agent_id is not None:
        query = query.where(games.c.agent_id == agent_id)
    if source is not None:
        query = query.where(games.c.source == source)
    rows, following = page_of(connection, query, games.c.id, limit, cursor)
    return [StoredGame(**row._asdict()) for row in rows], following
