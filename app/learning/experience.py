"""Experience: where a learner's games come from. Practice is one kind; records are another."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from concurrent.futures import Executor

import numpy as np

from app.compiled.chance import child_seed
from app.learning.episodes import Batch
from app.learning.learner import Learner, appraise


class Experience(ABC):
    """A round depends only on the weights, the seed, its games' numbers and `previous_game`."""

    previous_game: Sequence[int] = ()
    """The codes of its moves, where the next round's starts depend on it."""
    has_whole_games = True

    @abstractmethod
    def play_round(self, numbers: range, executor: Executor) -> list[Batch]: ...


class Recorded(Experience):
    """Goes through stored games again and again, each time in a new order."""

    def __init__(self, learner: Learner, seed: int, games: Batch, whole: bool = True) -> None:
        self.seed, self.games, self.has_whole_games = seed, games, whole
        self.appraiser = learner.player() if learner.pupil.trusts_search else None
        self._pass, self._order = -1, np.empty(0, np.int64)

    def play_round(self, numbers: range, executor: Executor) -> list[Batch]:
        batch = Batch.joined([self._game(number) for number in numbers])
        if self.appraiser:
            appraise(self.appraiser, batch)
            # Trust the moves played. Were only the learner's own choices trusted, a beginner
            # would cut off nearly every result before it reached an earlier position.
            batch.plies["strayed"] = False
        return [batch]

    def _game(self, number: int) -> Batch:
        this_pass, place = divmod(number, len(self.games.episodes))
        if this_pass != self._pass:
            chance = np.random.default_rng([self.seed, this_pass])
            self._pass, self._order = this_pass, chance.permutation(len(self.games.episodes))
        episode = self.games.episodes[self._order[place : place + 1]]
        first, moves, *_ = episode.item(0)
        episode["first"], episode["seed"] = 0, child_seed(self.seed, number)
        return Batch(episode, self.games.plies[first : first + moves + 1])
