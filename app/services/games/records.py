"""Stored games and their lessons, to read."""

from collections import Counter
from functools import lru_cache
from itertools import groupby

from app.errors import NotFoundError
from app.evaluation.model import Model
from app.learning.episodes import boards_of
from app.learning.probe import named_features
from app.learning.rating import fit_rating
from app.learning.summary import summarize
from app.notation.fen import format_fen
from app.notation.moves import restore_game
from app.notation.pdn_writer import format_pdn
from app.rules.position import Position
from app.schemas.common import Page, Paging
from app.schemas.games import Game, GameFilter, Lesson, LessonRef, Ply, Standing, Step
from app.services.games.library import find_games
from app.storage import agents, games, lessons, results
from app.storage.database import Database
from app.storage.game_records import record_of
from app.storage.games import StoredGame
from app.storage.rows import Row

RECENT_ANSWERS = 16


class Records:
    def __init__(self, database: Database) -> None:
        self.database = database
        # Every open dashboard asks for the same latest lesson, and a lesson never changes.
        self._shown_lesson = lru_cache(RECENT_ANSWERS)(self._show_lesson)

    def game(self, game_id: int) -> Game:
        return Game.of(self._stored(game_id))

    def page(self, query: GameFilter) -> Page[Game]:
        with self.database.read() as connection:
            found, following = find_games(connection, query)
        return Page.of([Game.of(stored) for stored in found], following)

    def plies(self, game_id: int) -> Page[Ply]:
        stored = self._stored(game_id)
        return _plies(stored.start, stored.moves)

    def pdn(self, game_id: int) -> str:
        return format_pdn(record_of(self._stored(game_id)))

    def standings(self) -> Page[Standing]:
        with self.database.read() as connection:
            tallies = results.of_the_asker(connection)
        by_opponent = groupby(tallies, lambda row: (row.name, row.level))
        return Page(items=[_standing(*opponent, list(rows)) for opponent, rows in by_opponent])

    def lesson(self, game_id: int) -> Lesson:
        # Reading the game checks that it, and the agent that holds its lesson, are still there.
        return self._shown_lesson(game_id, self._stored(game_id).agent_id)

    def _show_lesson(self, game_id: int, _agent_id: int | None) -> Lesson:
        with self.database.read() as connection:
            stored = games.with_id(connection, game_id)
            found = lessons.of_game(connection, game_id)
            if found is None:
                raise NotFoundError(_why_no_lesson(stored), "no_lesson")
            agent = agents.with_id(connection, found.agent_id)
        model, lesson = Model.of_zeros(agent.feature_set, agent.feature_names), found.lesson
        before, after = model.by_name(lesson.weights_before), model.by_name(lesson.weights_after)
        boards = boards_of(stored.game.plies, lesson.steps["ply"])
        features = named_features(model, boards)[:, list(model.places.values())].tolist()
        steps = [
            Step(
                ply=ply,
                features=dict(zip(model.places, x, strict=True)),
                target=target,
                prediction=prediction,
                error=target - prediction,
            )
            for (ply, target, prediction), x in zip(lesson.steps.tolist(), features, strict=True)
        ]
        return Lesson(
            game_id=game_id,
            version=found.version,
            agent=agent.name,
            rate=lesson.rate,
            summary=summarize(agent.feature_set, before, after),
            weights_before=before,
            weights_after=after,
            steps=steps,
        )

    def lessons_of(self, name: str, paging: Paging) -> Page[LessonRef]:
        with self.database.read() as connection:
            agent = agents.named(connection, name)
            rows, following = lessons.page(connection, agent.id, paging.limit, paging.cursor)
        return Page.of([LessonRef(**row._asdict()) for row in rows], following)

    def _stored(self, game_id: int) -> StoredGame:
        with self.database.read() as connection:
            return games.with_id(connection, game_id)


@lru_cache(RECENT_ANSWERS)
def _plies(start: Position, moves: str) -> Page[Ply]:
    game = restore_game(start, moves)
    plies = [
        Ply(
            ply=ply,
            fen=format_fen(game.position_at(ply)),
            move=move.text if move else None,
            captured=list(move.captured) if move else [],
        )
        for ply, move in enumerate([None, *game.moves])
    ]
    return Page(items=plies)


def _standing(agent: str, level: int, tallies: list[Row]) -> Standing:
    by_points: Counter[float] = Counter()
    rated: Counter[float] = Counter()
    for row in tallies:
        points = (1 - row.sign) / 2
        by_points[points] += row.games
        rated[points] += 0 if row.aided else row.games
    elo, interval = fit_rating({0: rated}) if rated.total() else (None, None)
    return Standing(
        agent=agent,
        level=level,
        wins=by_points[1],
        draws=by_points[0.5],
        losses=by_points[0],
        rated_games=rated.total(),
        elo=elo,
        elo_interval=interval,
    )


def _why_no_lesson(stored: StoredGame) -> str:
    if stored.source not in ("play", "run"):
        return "This was not a game between a person and an agent, so it taught nothing."
    if stored.result is None:
        return "The game is not over, so it has no lesson yet."
    return stored.not_learned or "The agent has been deleted, and its lessons with it."
