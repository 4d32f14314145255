"""An agent's weights over its versions."""

import csv
import io

import numpy as np

from app.compiled.records import Floats
from app.schemas.agents import History, Snapshot
from app.schemas.common import Page, Paging, Weights
from app.storage import agents, snapshots
from app.storage.agents import StoredAgent
from app.storage.database import Database
from app.storage.rows import Row
from app.storage.weights import unpack

COUNT_COLUMNS = 2
"""The version and the games learned, before the weights."""


def weights_of(agent: StoredAgent, row: Row) -> Weights:
    return agent.feature_set.by_name(agent.feature_names, unpack(row.named))


def thin(table: Floats, points: int) -> Floats:
    """At most so many rows. Each stretch of rows gives two, which hold every column's lowest and
    highest value in the order that they came, so no spike is lost. The ends stay as they are."""
    if len(table) <= points:
        return table
    rows = [table[:1]]
    for stretch in np.array_split(table[1:-1], points // 2 - 1):
        order = np.sort([stretch.argmin(axis=0), stretch.argmax(axis=0)], axis=0)
        order[:, :COUNT_COLUMNS] = [[0], [len(stretch) - 1]]
        rows.append(np.take_along_axis(stretch, order, axis=0)[: len(stretch)])
    return np.concatenate([*rows, table[-1:]])


class Histories:
    def __init__(self, database: Database) -> None:
        self.database = database

    def page(self, name: str, paging: Paging) -> Page[Snapshot]:
        with self.database.read() as connection:
            agent = agents.named(connection, name)
            rows, following = snapshots.page(connection, agent, paging.limit, paging.cursor)
        return Page.of([_show(agent, row) for row in rows], following)

    def snapshot(self, name: str, version: int) -> Snapshot:
        with self.database.read() as connection:
            agent = agents.named(connection, name)
            return _show(agent, snapshots.row_at(connection, agent, version))

    def thinned(self, name: str, points: int) -> History:
        names, table = self._table(name)
        versions, games_learned, *weights = thin(table, points).T.tolist()
        by_name = dict(zip(names, weights, strict=True))
        return History(versions=versions, games_learned=games_learned, weights=by_name)

    def as_csv(self, name: str) -> str:
        names, table = self._table(name)
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(["version", "games_learned", *names])
        writer.writerows([int(row[0]), int(row[1]), *row[2:]] for row in table.tolist())
        return text.getvalue()

    def _table(self, name: str) -> tuple[list[str], Floats]:
        with self.database.read() as connection:
            agent = agents.named(connection, name)
            table = snapshots.history(connection, agent)
        places = agent.feature_set.places(agent.feature_names)
        columns = [*range(COUNT_COLUMNS), *(COUNT_COLUMNS + place for place in places.values())]
        return list(places), table[:, columns]


def _show(agent: StoredAgent, row: Row) -> Snapshot:
    return Snapshot.model_validate(row._asdict() | {"weights": weights_of(agent, row)})
