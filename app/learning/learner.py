"""A lesson: the critic, then the generalizer. One implementation, for one game or a million."""

from typing import Annotated, NamedTuple, Self

from app.compiled.intrinsics import floats_at
from app.compiled.jit import inline, inner, jit
from app.compiled.records import Floats, Record, Rows
from app.errors import CrownheadError
from app.evaluation.model import Model
from app.evaluation.terms import MAX_NAMED, Terms, list_terms
from app.learning.critic import Example, search_examples, successor_examples
from app.learning.design import Design
from app.learning.episodes import Batch, Episode
from app.learning.generalizer import generalize, squared_length
from app.learning.methods import method_of
from app.learning.performance_system import appraise_game
from app.rules.game import Game, Outcome
from app.rules.move import Color
from app.rules.plies import MAX_PLIES, board_at
from app.search.mind import Mind
from app.search.player import Limit, Player


class DivergedError(CrownheadError):
    code = "diverged"

    @classmethod
    def because(cls, cause: str) -> Self:
        return cls(
            "The weights passed 1,000,000, so learning stopped and the last sound weights stay. "
            + cause
        )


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
    begin_lesson(pupil)
    plies = all_plies[episode.first :]
    examples = space[: criticize(pupil, episode, plies, space)]
    if not generalize(plies, examples, pupil.terms, pupil.rate, pupil.normalize, episode.seed):
        return False
    end_lesson(pupil, examples)
    return True


@inline
def begin_lesson(pupil: Pupil) -> None:
    for index in range(pupil.named_size):
        pupil.weights_before[index] = floats_at(pupil.terms.evaluator.weights)[index]
    pupil.rate = pupil.first_rate
    if pupil.rate_halves_after:
        pupil.rate /= 1 + pupil.games_learned / pupil.rate_halves_after


@inline
def criticize(pupil: Pupil, episode: Episode, plies: Rows, space: Rows) -> int:
    """Write the game's examples, and return their number."""
    moves, result = episode.moves, episode.result
    if pupil.trusts_search:
        return search_examples(plies, moves, result, pupil.lambda_, pupil.discount, space)
    return successor_examples(plies, moves, result, pupil.terms.evaluator, pupil.lambda_, space)


@inline
def end_lesson(pupil: Pupil, examples: Rows) -> None:
    pupil.games_learned += 1
    pupil.example_count = len(examples)
    pupil.examples_seen += len(examples)
    for number in range(len(examples)):
        pupil.squared_errors += (examples[number].target - examples[number].prediction) ** 2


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
            trusts_search=design.critic == "search" and model.looks_ahead,
            named_size=model.named_size,
            games_learned=games_learned,
        )
        self.pupil.terms.evaluator = self.model.evaluator
        self.method = method_of(design)
        self._learn = self.method.load()
        self.fits_at_once = False
        """A method that fits only every so many games is to do so after each."""

    @property
    def games_learned(self) -> int:
        return int(self.pupil.games_learned)

    def player(self) -> Player:
        """Plays on this learner's weights, as they change."""
        return practice_player(self.model, self.design)

    def learn(self, batch: Batch) -> None:
        """After a DivergedError the model is spoilt; `games_learned` counts the sound lessons."""
        self._learn(self, batch)

    def learn_by_lms(self, batch: Batch) -> None:
        learned = _learn_batch(self.pupil, *batch, self.examples)
        if learned < len(batch.episodes):
            raise self.divergence(batch.part(learned))

    def learn_game(
        self, game: Game, outcome: Outcome, seed: int, person: Color | None = None
    ) -> Lesson:
        """Learn from a game that was played elsewhere."""
        batch = Batch.of_game(game, outcome, seed, person)
        if self.pupil.trusts_search:
            appraise(self.player(), batch)
        self.fits_at_once = True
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
        if self.design.normalize:
            return DivergedError.because(
                "Each step overshot, and the next learned from that guess. "
                f"A rate well under {self.pupil.rate:g}, or a larger lambda, would hold."
            )
        longest = _longest_x(self.pupil.terms, batch.episodes[0], batch.plies)
        return DivergedError.because(
            "Without normalising, LMS is stable only while rate * |x|^2 < 2. Here the "
            f"rate is {self.pupil.rate:g} and |x|^2 reaches {longest:.0f}, so each step overshoots."
            f" A rate of {0.2 / longest:.1g} would hold, as would normalize: true."
        )


def practice_player(model: Model, design: Design) -> Player:
    return Player(model, Limit(depth=design.depth), selective=True)


def appraise(player: Player, batch: Batch) -> None:
    """Write on each position the player's value, and whether it would have moved otherwise."""
    for first, moves, _, _, seed, _ in batch.episodes.tolist():
        _appraise(player.mind, batch.plies[first:], moves, seed)


@jit
def _learn_batch(pupil: Pupil, episodes: Rows, plies: Rows, examples: Rows) -> int:
    for number in range(len(episodes)):
        if not learn_episode(pupil, episodes[number], plies, examples):
            return number
    return len(episodes)


@jit
def _appraise(mind: Mind, plies: Rows, moves: int, seed: int) -> None:
    appraise_game(mind, plies, moves, seed)


@jit
def _longest_x(terms: Terms, episode: Episode, plies: Rows) -> float:
    longest = 1.0
    for ply in range(episode.first, episode.first + episode.moves):
        list_terms(board_at(plies, ply), terms)
        longest = max(longest, squared_length(terms))
    return longest
