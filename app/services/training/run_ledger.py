"""What a run has learned but not yet stored, and the storing of it."""

import sqlalchemy as sa

from app.evaluation.model import Model
from app.learning.learner import Learner, Lesson
from app.rules.game import Game, Outcome
from app.services.training.run_curve import Mark
from app.storage import games, lessons, snapshots
from app.storage.agents import StoredAgent
from app.storage.games import StoredGame
from app.storage.lessons import StoredLesson
from app.storage.snapshots import Snapshot


class Ledger:
    """Builds on one stored version of the agent, and is written only onto that version."""

    def __init__(self, agent: StoredAgent, model: Model, learner: Learner) -> None:
        self.agent, self.learner = agent, learner
        self.marks: list[Mark] = []
        self._previous = model
        self._snapshots: list[Snapshot] = []
        self._games: list[tuple[StoredGame, Lesson]] = []

    @property
    def games(self) -> int:
        return self.learner.games_learned - self.agent.games_learned

    @property
    def version(self) -> int:
        return self.agent.version + self.games

    def keep_game(self, game: Game, outcome: Outcome) -> None:
        """The one just learned."""
        stored = StoredGame(
            source="run",
            agent_id=self.agent.id,
            agent_name=self.agent.name,
            learn=True,
            lesson_version=self.version,
        ).holding(game, outcome)
        self._games.append((stored, self.learner.latest_lesson()))

    def keep_snapshot(self, provisional: bool = False) -> None:
        if self.version == (self._snapshots[-1] if self._snapshots else self.agent).version:
            return
        model, games_learned = self.learner.model, self.learner.games_learned
        new = Snapshot.of(model, self._previous, self.version, games_learned, "run")
        self._snapshots.append(new._replace(provisional=provisional))
        if model.feature_set.has_unnamed:
            self._previous = model.copy()

    def write(self, connection: sa.Connection, lasting: bool) -> int | None:
        """After `keep_snapshot`. Returns the id of the latest game kept."""
        agent = self.agent
        if self._snapshots:
            snapshots.append(connection, agent, self._snapshots)
        if lasting:
            snapshots.pin(connection, snapshots.row_at(connection, agent, self.version))
        if not self._games:
            return None
        ids = games.insert(connection, [game for game, _ in self._games])
        lessons.insert(
            connection,
            (
                StoredLesson(game_id, agent.id, game.lesson_version or 0, lesson)
                for game_id, (game, lesson) in zip(ids, self._games, strict=True)
            ),
        )
        return ids[-1]
