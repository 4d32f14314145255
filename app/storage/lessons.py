"""Queries on lessons. Features are not stored, since the game's moves give them again."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from app.learning.critic import Example
from app.learning.learner import Lesson
from app.storage import ownership
from app.storage.prepared import Query, inserting
from app.storage.rows import Row, page_of
from app.storage.tables.games import lessons
from app.storage.weights import WEIGHT, pack, unpack

STEP = np.dtype([("ply", "<u2"), ("target", WEIGHT), ("prediction", WEIGHT)])
_INSERT = inserting(lessons)
_OF_GAME = Query(lessons.select().where(lessons.c.game_id == sa.bindparam("game")))


class StoredLesson(NamedTuple):
    game_id: int
    agent_id: int
    version: int
    """The one that the lesson made."""
    lesson: Lesson


def insert(connection: sa.Connection, new: Iterable[StoredLesson]) -> None:
    for game_id, agent_id, version, lesson in new:
        _INSERT.run(
            connection,
            game_id=game_id,
            agent_id=agent_id,
            version=version,
            rate=lesson.rate,
            weights_before=pack(lesson.weights_before),
            weights_after=pack(lesson.weights_after),
            steps=lesson.steps.astype(STEP).tobytes(),
        )


def of_game(connection: sa.Connection, game_id: int) -> StoredLesson | None:
    row = _OF_GAME.first(connection, game=game_id)
    if row is None:
        return None
    steps = np.frombuffer(row.steps, STEP).astype(Example.dtype)
    lesson = Lesson(steps, row.rate, unpack(row.weights_before), unpack(row.weights_after))
    return StoredLesson(row.game_id, row.agent_id, row.version, lesson)


def page(
    connection: sa.Connection, agent_id: int, limit: int, cursor: int | None
) -> tuple[list[Row], int | None]:
    query = sa.select(lessons.c.game_id, lessons.c.version).where(lessons.c.agent_id == agent_id)
    return page_of(
        connection, query.where(*ownership.visible(lessons)), lessons.c.version, limit, cursor
    )
