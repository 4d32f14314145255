"""The training loop: rounds of practice games, each then learned in its turn."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Executor

from app.evaluation.model import Model
from app.learning.design import Design
from app.learning.episodes import Batch
from app.learning.experience import Experience
from app.learning.learner import DivergedError, Learner
from app.learning.practice import Practice
from app.rules.game import Game, Outcome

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
        experience: Experience | None = None,
    ) -> None:
        """By default it learns by self-play."""
        self.learner = learner
        self.design: Design = learner.design
        self.experience = experience or Practice(learner, seed)
        self._game_before_round: Sequence[int] = ()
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

    @property
    def previous_game(self) -> Sequence[int]:
        """What to give the experience of a run that goes on from here."""
        return self.experience.previous_game if self.between_rounds else self._game_before_round

    def advance(self, most: int) -> None:
        """Learn at least one game and at most so many. After an error the weights are sound."""
        try:
            if isinstance(self.experience, Practice) and self.experience.session.learn_at_once:
                self._play_and_learn(self.experience, most)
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

    def latest_outcome(self, game: Game) -> Outcome:
        """A recorded game's result stands, even where the rules would have given another."""
        recorded = self.unsaved[-1].early_outcome(-1)
        return game.outcome if game.outcome and game.outcome.result is recorded.result else recorded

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

    def _play_and_learn(self, practice: Practice, most: int) -> None:
        if self.unlearned:
            self._learn_from_round(most)
            return
        batch = practice.play_some(self.unplayed[: min(most, MOST_GAMES_AT_ONCE)])
        self.unplayed = self.unplayed[len(batch.episodes) :]
        self.unsaved.append(batch)
        if practice.session.diverged:
            raise self.learner.divergence(batch.part(-1))

    def _play_round(self) -> None:
        numbers = self.unplayed[: self.design.round_size]
        self._game_before_round = self.experience.previous_game
        self.unlearned.extend(self.experience.play_round(numbers, self.executor))
        self.unplayed = self.unplayed[len(numbers) :]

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
