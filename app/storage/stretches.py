"""Summaries of an agent's snapshots, so that a chart of any span reads about as much as it shows.

A stretch of level 1 sums up FANOUT snapshots, and one of each higher level FANOUT stretches of the
level beneath. It is two rows of a history, which hold each weight's lowest and highest value.
"""

from itertools import count

import numpy as np
import sqlalchemy as sa

from app.compiled.records import Floats
from app.storage.agents import StoredAgent
from app.storage.prepared import Prepared, inserting
from app.storage.tables.agents import snapshots, stretches
from app.storage.weights import pack, unpack

FANOUT = 4
COUNT_COLUMNS = 2
"""A history's row is the version, the games learned, then the named weights."""

column = stretches.c
_AGENT, _FIRST, _LAST = (
    sa.bindparam(name, type_=sa.Integer) for name in ("agent", "first", "last")
)
_KEPT = (
    sa.select(snapshots.c.version, snapshots.c.games_learned, snapshots.c.named)
    .where(snapshots.c.agent_id == _AGENT, snapshots.c.version.between(_FIRST, _LAST))
    .order_by(snapshots.c.version)
)
_FIRST_KEPT = _KEPT.with_only_columns(snapshots.c.version).limit(1)
_LAST_KEPT = _FIRST_KEPT.order_by(None).order_by(snapshots.c.version.desc())
_OF_LEVEL = column.agent_id == _AGENT, column.level == sa.bindparam("level")

_SNAPSHOTS = Prepared(_KEPT)
_ENDS = Prepared(sa.select(_FIRST_KEPT.scalar_subquery(), _LAST_KEPT.scalar_subquery()))
_STRETCHES = Prepared(
    sa.select(column.extremes)
    .where(*_OF_LEVEL, column.last_version.between(_FIRST, _LAST), column.first_version >= _FIRST)
    .order_by(column.last_version)
)
_SUMMED_UP_TO = Prepared(
    sa.select(sa.func.coalesce(sa.func.max(column.last_version), -1)).where(*_OF_LEVEL)
)
_TOP_LEVEL = Prepared(sa.select(sa.func.max(column.level)).where(column.agent_id == _AGENT))
_INSERT = inserting(stretches)


def extremes(rows: Floats) -> Floats:
    """Two rows, with each weight's lowest and highest value in the order that they came. Given
    a stack of such tables, it gives a stack of pairs."""
    order = np.sort(np.stack([rows.argmin(axis=-2), rows.argmax(axis=-2)], axis=-2), axis=-2)
    order[..., :COUNT_COLUMNS] = [[0], [rows.shape[-2] - 1]]
    return np.take_along_axis(rows, order, axis=-2)


def extend(connection: sa.Connection, agent: StoredAgent, settled: int) -> None:
    """Sum up the snapshots as far as this version. None of them may be replaced later."""
    for level in count(1):
        done = _SUMMED_UP_TO.scalar(connection, agent=agent.id, level=level)
        rows = _rows(connection, agent, level - 1, done + 1, settled)
        size = FANOUT if level == 1 else 2 * FANOUT
        if not (whole := len(rows) // size):
            return
        for pair in extremes(rows[: whole * size].reshape(whole, size, -1)):
            span = {"first_version": int(pair[0, 0]), "last_version": int(pair[1, 0])}
            _INSERT.run(connection, agent_id=agent.id, level=level, extremes=pack(pair), **span)


def history(
    connection: sa.Connection, agent: StoredAgent, first: int, last: int, enough: int
) -> Floats:
    """A row for each kept version; or, of a longer span, summaries that make `enough` rows."""
    if last - first < 2 * enough:
        return _rows(connection, agent, 0, first, last)
    top = _TOP_LEVEL.scalar(connection, agent=agent.id) or 0
    [(oldest, newest)] = _ENDS.run(connection, agent=agent.id, first=first, last=last)
    for level in range(0 if oldest is None else top, 0, -1):
        # The two ends stay out of any summary, so that they are shown as they are.
        if len(rows := _rows(connection, agent, level, oldest + 1, newest - 1)) >= enough:
            break
    else:
        return _rows(connection, agent, 0, first, last)
    for finer in reversed(range(level)):
        margin = 1 if finer else 0
        before = _rows(connection, agent, finer, oldest + margin, int(rows[0, 0]) - 1)
        after = _rows(connection, agent, finer, int(rows[-1, 0]) + 1, newest - margin)
        rows = np.concatenate([before, rows, after])
    return rows


def _rows(
    connection: sa.Connection, agent: StoredAgent, level: int, first: int, last: int
) -> Floats:
    span = {"agent": agent.id, "level": level, "first": first, "last": last}
    named = len(agent.feature_set.layout.features)
    if level:
        pairs = b"".join([pair for (pair,) in _STRETCHES.run(connection, **span)])
        return unpack(pairs).reshape(-1, COUNT_COLUMNS + named)
    versions, games_learned, blobs = [], [], []
    # Rows are let go as they come: a heap of them would set the garbage collector off.
    for version, games, blob in _SNAPSHOTS.run(connection, **span):
        versions.append(version)
        games_learned.append(games)
        blobs.append(blob)
    return np.column_stack([versions, games_learned, unpack(b"".join(blobs)).reshape(-1, named)])
