"""Stored games and their lessons, to read."""

from datetime import UTC, datetime

from app.errors import NotFoundError
from app.evaluation.model import Model
from app.learning.summary import summarize
from app.notation.fen import format_fen
from app.notation.pdn_writer import format_pdn
from app.rules.move import Color
from app.schemas.common import Page, Paging
from app.schemas.games import Game, GameFilter, Lesson, LessonRef, Ply, Step
from app.storage import agents, games, lessons
from app.storage.database import Database
from app.storage.games import StoredGame


class Records:
    def __init__(self, database: Database) -> None:
        self.database = database

    def game(self, game_id: int) -> Game:
        return Game.of(self._stored(game_id))

    def page(self, query: GameFilter) -> Page[Game]:
        with self.database.read() as connection:
            agent_id = None if query.agent is None else agents.named(connection, query.agent).id
            found, following = games.page(
                connection, query.limit, query.cursor, agent_id, query.source
            )
        return Page.of([Game.of(stored) for stored in found], following)

    def plies(self, game_id: int) -> Page[Ply]:
        game = self._stored(game_id).game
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

    def pdn(self, game_id: int) -> str:
        stored = self._stored(game_id)
        players = {
            color.title(): "Player" if color is stored.person else stored.agent_name or "?"
            for color in Color
        }
        date = datetime.fromtimestamp(stored.created_at, UTC).strftime("%Y.%m.%d")
        tags = {"Event": f"Crownhead game {stored.id}", "Date": date, **players}
        return format_pdn(stored.game, stored.outcome.result if stored.outcome else None, tags)

    def lesson(self, game_id: int) -> Lesson:
        with self.database.read() as connection:
            stored = games.with_id(connection, game_id)
            found = lessons.of_game(connection, game_id)
            if found is None:
                raise NotFoundError(_why_no_lesson(stored), "no_lesson")
            agent = agents.with_id(connection, found.agent_id)
        model, lesson = Model.of_zeros(agent.feature_set, agent.feature_names), found.lesson
        before, after = model.by_name(lesson.weights_before), model.by_name(lesson.weights_after)
        steps = [
            Step(
                ply=ply,
                features=model.features(stored.game.position_at(ply)),
                target=target,
                prediction=prediction,
                error=target - prediction,
            )
            for ply, target, prediction in lesson.steps.tolist()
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


def _why_no_lesson(stored: StoredGame) -> str:
    if stored.result is None:
        return "The game is not over, so it has no lesson yet."
    return stored.not_learned or "The agent has been deleted, and its lessons with it."
