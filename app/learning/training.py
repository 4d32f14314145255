"""The training loop: rounds of practice games, each then learned in its turn."""

from collections import deque
from concurrent.futures import Executor
from itertools import chain

from app.evaluation.model import Model
from app.learning.design import Design
from app.learning.episodes import Batch
from app.learning.learner import DivergedError, Learner
from app.learning.practice import Practice
from app.rules.game import Game
from app.search.player import Player

MOST_GAMES_AT_ONCE = 200
"""Without rounds. It keeps each call short, so that a run can stop promptly."""


class Training:
    """Plays and learns the games with the given numbers, in order.

    It holds the games learned since `mark_saved`, so that it can learn them again on other
    weights: when someone else has changed the agent, or to step back from a divergence.
    """

    def __init__(
        self,
        learner: Learner,
        numbers: range,
        seed: int,
        executor: Executor,
        teacher: Player | None = None,
    ) -> None:
        self.learner = learner
        self.design: Design = learner.design
        self.practice = Practice(learner, seed, teacher)
        self.executor = executor
        self.unplayed = numbers
        self.unlearned: deque[Batch] = deque()
        self.unsaved: list[Batch] = []
        self.saved = learner.model.copy(), learner.games_learned
        self.spoilt_weights: dict[str, float] = {}
        """The named ones, at the moment that they diverged."""

    @property
    def finished(self) -> bool:
        return not self.unplayed and not self.unlearned

    @property
    def between_rounds(self) -> bool:
        """A run that stops here and goes on later learns what an unbroken one would."""
        return not self.unlearned

    def advance(self, most: int) -> None:
        """Learn at least one game and at most so many. After an error the weights are sound."""
        try:
            if self.design.round_size == 1:
                self._play_and_learn(most)
            else:
                if not self.unlearned:
                    self._play_round()
                self._learn_from_round(most)
        except DivergedError:
            self.spoilt_weights = self.learner.model.named_weights
            self._step_back()
            raise

    def rejoin_round(self, model_then: Model, learned: int) -> None:
        """Go on from within a round: play it again on the weights that it began with, and pass
        over the games that are learned already."""
        weights = self.learner.model.weights
        weights[:] = model_then.weights
        self._play_round()
        weights[:] = self.saved[0].weights
        while learned:
            learned -= len(self._take(learned).episodes)

    def latest_game(self) -> Game:
        return self.unsaved[-1].game(-1)

    def mark_saved(self) -> None:
        self.saved = self.learner.model.copy(), self.learner.games_learned
        self.unsaved = []

    def restart_from(self, model: Model, games_learned: int) -> None:
        """Put the unsaved games back, to be learned again on top of these weights."""
        self.saved = model, games_learned
        self.unlearned.extendleft(reversed(self.unsaved))
        self.unsaved = []
        self.learner.model.weights[:] = model.weights
        self.learner.pupil.games_learned = games_learned
        self.learner.take_mean_squared_error()

    def _play_and_learn(self, most: int) -> None:
        if self.unlearned:
            self._learn_from_round(most)
            return
        batch = self.practice.play_some(self.unplayed[: min(most, MOST_GAMES_AT_ONCE)])
        self.unplayed = self.unplayed[len(batch.episodes) :]
        self.unsaved.append(batch)
        if self.practice.session.diverged:
            raise self.learner.divergence(batch.part(-1))

    def _play_round(self) -> None:
        numbers = self.unplayed[: self.design.round_size]
        self.unplayed = self.unplayed[len(numbers) :]
        self.unlearned.extend(chain(*self.executor.map(self.practice.play, _tasks(numbers))))

    def _learn_from_round(self, most: int) -> None:
        while most and self.unlearned:
            batch = self._take(most)
            self.unsaved.append(batch)
            self.learner.learn(batch)
            most -= len(batch.episodes)

    def _take(self, most: int) -> Batch:
        batch = self.unlearned.popleft()
        if len(batch.episodes) > most:
            self.unlearned.appendleft(batch.part(most))
        return batch.part(0, most)

    def _step_back(self) -> None:
        sound_games = self.learner.games_learned - self.saved[1]
        self.restart_from(*self.saved)
        self._learn_from_round(sound_games)


def _tasks(numbers: range) -> list[range]:
    """Large ones first, to save on handing them out; small ones last, so workers end together."""
    tasks = []
    while numbers:
        size = max(len(numbers) // 6, 2)
        tasks.append(numbers[:size])
        numbers = numbers[size:]
    return tasks
