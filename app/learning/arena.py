"""Matches. Each opening is played twice, with the colours changed, so that neither gains by it."""

import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import numpy as np

from app.compiled.chance import child_seed, mix
from app.compiled.jit import jit
from app.compiled.records import Integers, Rows
from app.evaluation.model import Model
from app.learning.experiment_generator import Start, Starts, generate_experiment
from app.learning.performance_system import play_game
from app.learning.starts import starts_named
from app.learning.workers import in_waves
from app.rules.board import Board
from app.rules.movegen import jumpers
from app.rules.plies import MAX_PLIES, NO_MOVES, Ply, board_at, ending, set_board
from app.search.mind import Mind, choose_move, forget
from app.search.player import Limit, Player

Openings = Literal["ballot", "random"]
BALANCE_DEPTH = 4


class Entrant(NamedTuple):
    """With no model, it moves at random."""

    model: Model | None
    limit: Limit


def material_model() -> Model:
    """Counts pieces and nothing else."""
    weights = {"own_pieces": 40, "opponent_pieces": -40, "own_kings": 12, "opponent_kings": -12}
    return Model.blank("textbook").with_weights(weights)


@lru_cache(maxsize=4)
def choose_openings(kind: Openings, count: int, seed: int) -> Rows:
    """No opening comes twice, since players that break no ties would only repeat their games.
    When the ballots run out, random openings follow."""
    chance = np.random.default_rng(seed)
    deck = starts_named("ballot").positions
    chosen = deck[chance.permutation(len(deck))[: count if kind == "ballot" else 0]]
    judge = Player(material_model(), Limit(depth=BALANCE_DEPTH))
    while len(chosen) < count:
        more = Start.zeros(count - len(chosen))
        # Longer ones as the short ones are used up.
        starts = starts_named("initial")._replace(fewest_moves=6, most_moves=8 + count // 20_000)
        _fill_balanced(more, starts, judge.mind, Ply.zeros(2), int(chance.integers(1 << 62)))
        rows = list(dict.fromkeys(chosen.tolist() + more.tolist()))
        chosen = np.array(rows, Start.dtype)
    return chosen


class Match:
    def __init__(
        self, own: Entrant, rival: Entrant, games: int, openings: Openings = "ballot", seed: int = 0
    ) -> None:
        self.games, self.seed = games, seed
        self.openings = choose_openings(openings, (games + 1) // 2, seed)
        self.table = _Table(own, rival)

    def play(self, pairs: range) -> list[list[int]]:
        """Each pair's results for the first entrant: 1, 0 or -1."""
        table = self.table
        results = np.zeros(min(2 * pairs.stop, self.games) - 2 * pairs.start, np.int64)
        openings, seed = self.openings[pairs.start :], child_seed(self.seed, 0)
        minds = table.own.mind, table.rival.mind
        _play_games(*minds, openings, table.plies, seed + 2 * pairs.start, results)
        return [results[game : game + 2].tolist() for game in range(0, len(results), 2)]

    def results(self, executor: Executor, first: int = 0, each: int = 1) -> Iterator[list[int]]:
        """Every pair from `first` on, in order, `each` or more to a task. Leave at any time."""
        return in_waves(executor, self.play, range(first, len(self.openings)), each)


class _Table(threading.local):
    """What each thread needs for itself."""

    def __init__(self, own: Entrant, rival: Entrant) -> None:
        self.entrants = own, rival
        self.own, self.rival = Player(*own), Player(*rival)
        self.plies = Ply.zeros(MAX_PLIES)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process makes its own players."""
        return _Table, self.entrants


@jit
def _play_games(
    own: Mind, rival: Mind, openings: Rows, plies: Rows, seed: int, results: Integers
) -> None:
    for game in range(len(results)):
        opening = openings[game // 2]
        set_board(plies, 0, Board(opening.own, opening.opponent, opening.kings), 0)
        first, second = (own, rival) if game % 2 == 0 else (rival, own)
        moves = play_game(first, second, plies, 0.0, False, mix(seed + game, 0))
        if ending(plies, moves) == NO_MOVES:
            own_is_to_move = (game + moves) % 2 == 0
            results[game] = -1 if own_is_to_move else 1


@jit
def _fill_balanced(openings: Rows, starts: Starts, judge: Mind, plies: Rows, seed: int) -> None:
    """Random openings in which a short search sees no gain of material for either side."""
    filled = tried = 0
    while filled < len(openings):
        tried += 1
        opening = openings[filled]
        opening.white_to_move = generate_experiment(starts, plies, mix(seed, tried))
        opening.own, opening.opponent, opening.kings = board_at(plies, 0)
        if not jumpers(board_at(plies, 0)):
            forget(judge, 1)
            choose_move(judge, plies, 0, 0)
            if judge.value == 0:
                filled += 1
