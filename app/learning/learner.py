"""A lesson: the critic, then the generalizer. One implementation, for one game or a million."""

from typing import Annotated, NamedTuple

from app.compiled.intrinsics import floats_at
from app.compiled.jit import inner, jit
from app.compiled.records import Floats, Record, Rows
from app.errors import CrownheadError
from app.evaluation.model import Model
from app.evaluation.terms import MAX_NAMED, Terms, list_terms
from app.learning.critic import Example, search_examples, successor_examples
from app.learning.design import Design
from app.learning.episodes import Batch, Episode
from app.learning.generalizer import generalize, squared_length
from app.learning.performance_system import review_game
from app.rules.game import Game, Outcome
from app.rules.plies import MAX_PLIES, board_at
from app.search.mind import Mind
from app.search.player import Limit, Player


class DivergedError(CrownheadError):
    code = "diverged"


class Lesson(NamedTuple):
    steps: Rows
    """Examples, in the order applied."""
    rate: float
    weights_before: Floats
    """The named ones."""
    weights_after: Floats


class Pupil(Record):
    """A Learner as kernels see it."""

    terms: Terms
    first_rate: float
    rate_halves_after: int
    normalize: bool
    lambda_: float
    discount: float
    trusts_search: bool
    named_size: int

    games_learned: int
    squared_errors: float
    examples_seen: int

    rate: float
    """This and what follows are of the latest lesson."""
    example_count: int
    weights_before: Annotated[Floats, MAX_NAMED]


@inner
def learn_episode(pupil: Pupil, episode: Episode, all_plies: Rows, space: Rows) -> bool:
    """False if the weights diverged."""
    plies, evaluator = all_plies[episode.first :], pupil.terms.evaluator
    moves, result = episode.moves, episode.result
    for index in range(pupil.named_size):
        pupil.weights_before[index] = floats_at(evaluator.weights)[index]
    pupil.rate = pupil.first_rate
    if pupil.rate_halves_after:
        pupil.rate /= 1 + pupil.games_learned / pupil.rate_halves_after

    if pupil.trusts_search:
        count = search_examples(plies, moves, result, pupil.lambda_, pupil.discount, space)
    else:
        count = successor_examples(plies, moves, result, evaluator, pupil.lambda_, space)
    examples = space[:count]
    if not generalize(plies, examples, pupil.terms, pupil.rate, pupil.normalize, episode.seed):
        return False

    pupil.games_learned += 1
    pupil.example_count = count
    pupil.examples_seen += count
    for number in range(count):
        pupil.squared_errors += (examples[number].target - examples[number].prediction) ** 2
    return True


class Learner:
    """Changes its own copy of a model."""

    def __init__(self, model: Model, design: Design, games_learned: int) -> None:
        self.model, self.design = model.copy(), design
        self.examples = Example.zeros(MAX_PLIES)
        self.pupil = Pupil.new(
            first_rate=design.learning_rate,
            rate_halves_after=design.rate_halves_after,
            normalize=design.normalize,
            lambda_=design.lambda_,
            discount=design.discount,
            trusts_search=design.critic == "search",
            named_size=model.named_size,
            games_learned=games_learned,
        )
        self.pupil.terms.evaluator = self.model.evaluator

    @property
    def games_learned(self) -> int:
        return int(self.pupil.games_learned)

    def player(self) -> Player:
        """Plays on this learner's weights, as they change."""
        return Player(self.model, Limit(depth=self.design.depth), selective=True)

    def learn(self, batch: Batch) -> None:
        """After a DivergedError the model is spoilt; `games_learned` counts the sound lessons."""
        learned = _learn_batch(self.pupil, *batch, self.examples)
        if learned < len(batch.episodes):
            raise self.divergence(batch.part(learned))

    def learn_game(self, game: Game, outcome: Outcome, seed: int) -> Lesson:
        """Learn from a game that was played elsewhere."""
        batch = Batch.of_game(game, outcome, seed)
        if self.pupil.trusts_search:
            reviewer = self.player()
            _review(reviewer.mind, batch.plies, len(game.moves), seed)
        self.learn(batch)
        return self.latest_lesson()

    def latest_lesson(self) -> Lesson:
        named = self.model.named_size
        return Lesson(
            self.examples[: self.pupil.example_count].copy(),
            float(self.pupil.rate),
            self.pupil.weights_before[:named].copy(),
            self.model.weights[:named].copy(),
        )

    def take_mean_squared_error(self) -> float | None:
        """Over the examples since the last call, each measured just before it was learned."""
        total, count = float(self.pupil.squared_errors), int(self.pupil.examples_seen)
        self.pupil.squared_errors = self.pupil.examples_seen = 0
        return total / count if count else None

    def divergence(self, batch: Batch) -> DivergedError:
        """Why the batch's first game could not be learned."""
        start = "The weights passed 1,000,000, so learning stopped and the last sound weights stay."
        if self.design.normalize:
            return DivergedError(
                f"{start} Each step overshot, and the next learned from that guess. "
                f"A rate well under {self.pupil.rate:g}, or a larger lambda, would hold."
            )
        longest = _longest_x(self.pupil.terms, batch.episodes[0], batch.plies)
        return DivergedError(
            f"{start} Without normalising, LMS is stable only while rate * |x|^2 < 2. Here the "
            f"rate is {self.pupil.rate:g} and |x|^2 reaches {longest:.0f}, so each step overshoots."
            f" A rate of {0.2 / longest:.1g} would hold, as would normalize: true."
        )


@jit
def _learn_batch(pupil: Pupil, episodes: Rows, plies: Rows, examples: Rows) -> int:
    for number in range(len(episodes)):
        if not learn_episode(pupil, episodes[number], plies, examples):
            return number
    return len(episodes)


@jit
def _review(mind: Mind, plies: Rows, moves: int, seed: int) -> None:
    review_game(mind, plies, moves, seed)


@jit
def _longest_x(terms: Terms, episode: Episode, plies: Rows) -> float:
    longest = 1.0
    for ply in range(episode.first, episode.first + episode.moves):
        list_terms(board_at(plies, ply), terms)
        longest = max(longest, squared_length(terms))
    return longest
