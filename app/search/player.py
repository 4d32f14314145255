"""A player: a model and a limit, with the memory that its search needs."""

import ctypes
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from app.compiled.intrinsics import CALLBACK
from app.compiled.jit import jit
from app.compiled.records import Integers, Rows, address_of
from app.evaluation.model import Model
from app.rules.game import Game
from app.rules.move import Move, decode_moves
from app.search.clock import FIRST_NODES, Deadline
from app.search.deepening import deepen
from app.search.mind import CHOOSER, MAX_DEPTH, MAX_HEIGHT, Mind, choose_move, forget
from app.search.one_ply import best_successor, random_move
from app.search.table import Entry

NO_LIMIT = 1 << 62
FULL_WIDTH_DEPTH = 4
"""A search limited to this depth or less looks at every move to the full depth."""
MOST_TABLE_BITS = 21
"""32 MB."""
NODES_A_SECOND = 10_000_000
"""Only to size the table."""


@dataclass(frozen=True)
class Limit:
    """The search ends at whichever comes first. Depth 1 is the chapter's player."""

    depth: int = MAX_DEPTH
    nodes: int = NO_LIMIT
    seconds: float = math.inf

    @property
    def table_bits(self) -> int:
        """A table no larger than the search needs stays in the processor's cache."""
        nodes = min(self.nodes, self.seconds * NODES_A_SECOND, 64 * 2**self.depth)
        return min(max(int(nodes).bit_length(), 10), MOST_TABLE_BITS)


class Choice(NamedTuple):
    move: Move
    value: float
    """For the mover. NaN when a forced move was played without thought."""
    line: list[Move]
    depth: int
    nodes: int


class Player:
    """For one thread at a time. With no model it moves at random."""

    def __init__(self, model: Model | None, limit: Limit, selective: bool | None = None) -> None:
        self.model, self.limit = model, limit
        if selective is None:
            selective = limit.depth > FULL_WIDTH_DEPTH
        fields = self._way_of_choosing(model)
        self.mind = Mind.new(
            depth_limit=limit.depth, node_limit=limit.nodes, salt=1, selective=selective, **fields
        )

    def _way_of_choosing(self, model: Model | None) -> dict[str, object]:
        if model is None:
            return {"kernel": CHOOSER.address(random_move)}
        counts_only = "own_pieces" in model.places or "opponent_pieces" in model.places
        valuing = {"evaluator": model.evaluator, "counts_only": counts_only}
        if self.limit.depth == 1 or not model.looks_ahead:
            return valuing | {"kernel": CHOOSER.address(best_successor)}
        bits = self.limit.table_bits
        self.table = Entry.zeros(1 << bits)
        table = {"table": address_of(self.table), "table_shift": 64 - bits}
        return valuing | table | {"kernel": CHOOSER.address(deepen)}

    def new_game(self, seed: int) -> None:
        _forget(self.mind, seed)

    def play(self, game: Game, seed: int, clock: Callable[[], float] = time.perf_counter) -> Choice:
        """Choose a move; the side to move must have one. A forced move is played at once."""
        return self._choose(game, seed, clock, values_forced_moves=False, banned_count=0)

    def analyse(self, game: Game, seed: int = 0, without: Sequence[Move] = ()) -> Choice:
        """Like `play`, but always with a value. `without` must leave a move to choose."""
        self.mind.banned[: len(without)] = [move.code for move in without]
        return self._choose(game, seed, time.perf_counter, True, len(without))

    def _choose(
        self,
        game: Game,
        seed: int,
        clock: Callable[[], float],
        values_forced_moves: bool,
        banned_count: int,
    ) -> Choice:
        mind, codes = self.mind, np.empty(MAX_HEIGHT + 1, np.int64)
        if self.limit.seconds < math.inf:
            # The callback must not hold this player, or its table would wait for the collector.
            deadline, most = Deadline(self.limit.seconds, clock), self.limit.nodes
            callback = CALLBACK(lambda nodes: min(deadline.node_limit(nodes), most))
            mind.more_nodes = ctypes.cast(callback, ctypes.c_void_p).value or 0
            mind.node_limit = min(FIRST_NODES, most)
        length, value, depth, nodes = _think(
            mind, game.plies.copy(), len(game.moves), seed, values_forced_moves, banned_count, codes
        )
        line = decode_moves(codes[:length], game.turn)
        return Choice(line[0], value, line, depth, nodes)


# Python takes longer to reach one field of a record than a one-ply player takes to move.
@jit
def _think(
    mind: Mind,
    plies: Rows,
    ply: int,
    seed: int,
    values_forced_moves: bool,
    banned_count: int,
    line: Integers,
) -> tuple[int, float, int, int]:
    mind.values_forced_moves, mind.banned_count = values_forced_moves, banned_count
    choose_move(mind, plies, ply, seed)
    mind.more_nodes = length = 0
    while length < len(line) and mind.lines[0, length]:
        line[length] = mind.lines[0, length]
        length += 1
    return length, mind.value, mind.depth, mind.nodes


@jit
def _forget(mind: Mind, seed: int) -> None:
    forget(mind, seed)
