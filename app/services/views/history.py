"""An agent over its versions: its weights, its curve, and its results against people."""

import numpy as np

from app.compiled.records import Floats
from app.schemas.agents import History, Snapshot
from app.schemas.charts import RECENT_GAMES, PeoplePoint, Span
from app.schemas.common import Page, Paging, Weights
from app.schemas.jobs import CurvePoint, Tally
from app.services.views.spreadsheets import format_csv
from app.storage import agents, curves, results, snapshots, stretches
from app.storage.agents import StoredAgent
from app.storage.database import Database
from app.storage.rows import LARGEST_ID, Row
from app.storage.stretches import COUNT_COLUMNS, extremes
from app.storage.weights import unpack

EVERYTHING = Span(format="csv")


def weights_of(agent: StoredAgent, row: Row) -> Weights:
    return agent.feature_set.by_name(agent.feature_names, unpack(row.named))


def thin(table: Floats, points: int) -> Floats:
    """At most so many rows. Each stretch of rows gives two, which hold every column's lowest and
    highest value in the order that they came, so no spike is lost. The ends stay as they are."""
    if len(table) <= points:
        return table
    rows = [table[:1]]
    for stretch in np.array_split(table[1:-1], points // 2 - 1):
        rows.append(extremes(stretch)[: len(stretch)])
    return np.concatenate([*rows, table[-1:]])


def thin_curve(curve: list[curves.CurvePoint], points: int) -> list[curves.CurvePoint]:
    """At most so many. Each stretch gives its highest errors, and its lowest and highest rating."""
    if len(curve) <= points:
        return curve
    chosen = {0, len(curve) - 1}
    parts = (points - 2) // 4
    for part in range(parts):
        stretch = range(part * len(curve) // parts, (part + 1) * len(curve) // parts)
        chosen |= curves.extremes(curve, stretch)
    return [curve[at] for at in sorted(chosen)]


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

    def thinned(self, name: str, span: Span) -> History:
        names, table = self._table(name, span, enough=2 * span.points)
        versions, games_learned, *weights = thin(table, span.points).T.tolist()
        by_name = dict(zip(names, weights, strict=True))
        return History(versions=versions, games_learned=games_learned, weights=by_name)

    def as_csv(self, name: str, span: Span = EVERYTHING) -> str:
        names, table = self._table(name, span, enough=LARGEST_ID)
        rows = ([int(row[0]), int(row[1]), *row[2:]] for row in table.tolist())
        return format_csv(["version", "games_learned", *names], rows)

    def curve(self, name: str, span: Span = EVERYTHING) -> list[CurvePoint]:
        """Across all of its runs."""
        most = span.points if span.format == "json" else LARGEST_ID
        with self.database.read() as connection:
            agent = agents.named(connection, name)
            points = curves.of_agent(connection, agent.id, span.from_version, span.to_version, most)
        return [CurvePoint.of(point) for point in thin_curve(points, most)]

    def against_people(self, name: str, points: int | None = None) -> list[PeoplePoint]:
        with self.database.read() as connection:
            agent = agents.named(connection, name)
            count = results.count_against_people(connection, agent.id)
            # Counted back from the end, so that the latest game is always shown.
            numbers = np.linspace(count, 1, min(points or count, count), dtype=int)[::-1].tolist()
            needed = [*numbers, *(number - RECENT_GAMES for number in numbers)] if points else None
            totals = results.totals_after(connection, agent.id, needed)
        return [_people_point(totals[it], totals.get(it - RECENT_GAMES)) for it in numbers]

    def _table(self, name: str, span: Span, enough: int) -> tuple[list[str], Floats]:
        with self.database.read() as connection:
            agent = agents.named(connection, name)
            last = min(span.to_version, agent.version)
            table = stretches.history(connection, agent, span.from_version, last, enough)
        places = agent.feature_set.places(agent.feature_names)
        columns = [*range(COUNT_COLUMNS), *(COUNT_COLUMNS + place for place in places.values())]
        return list(places), table[:, columns]


def _show(agent: StoredAgent, row: Row) -> Snapshot:
    return Snapshot.model_validate(row._asdict() | {"weights": weights_of(agent, row)})


def _people_point(now: Row, earlier: Row | None) -> PeoplePoint:
    def tally(games: int, wins: int, draws: int) -> Tally:
        return Tally.of(wins, draws, games - wins - draws)

    games, wins, draws = (earlier.number, earlier.wins, earlier.draws) if earlier else (0, 0, 0)
    return PeoplePoint(
        games=now.number,
        game_id=now.game_id,
        version=now.lesson_version,
        created_at=now.created_at,
        total=tally(now.number, now.wins, now.draws),
        recent=tally(now.number - games, now.wins - wins, now.draws - draws),
    )
