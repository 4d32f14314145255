"""Perft, textbook training and self-play on two workers, each beside its peer, in one run.

    python -m benchmarks.speed [--peers FOLDER]

The peers are PyPI's `open-spiel` and `py-draughts`, installed here or in that folder.
"""

import argparse
import importlib
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from app.evaluation.model import Model
from app.learning.learner import Learner
from app.learning.training import Training
from app.rules.perft import perft
from app.rules.position import INITIAL
from app.storage.stock import stock_agent
from benchmarks.scratch import scratch_database


def best_rate(work: Callable[[], int], repeats: int = 3) -> float:
    def rate() -> float:
        started = time.perf_counter()
        return work() / (time.perf_counter() - started)

    return max(rate() for _ in range(repeats))


def py_draughts_perft(board: Any, depth: int) -> int:
    """Its captures are optional, so its tree is larger; the rate of leaves is what compares."""
    moves = list(board.legal_moves)
    if depth == 1:
        return len(moves)
    leaves = 0
    for move in moves:
        board.push(move)
        leaves += py_draughts_perft(board, depth - 1)
        board.pop()
    return leaves


def open_spiel_playouts(games: int) -> int:
    """This loop is faster than OpenSpiel's own `evaluate_bots`."""
    game = importlib.import_module("pyspiel").load_game("checkers")
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
    return games


def train_by_command(games: int) -> int:
    """The whole command: its start, a new database, ratings and all."""
    with scratch_database() as path:
        command = ["train", "fresh", "--games", str(games), "--db", str(path)]
        subprocess.run([sys.executable, "-m", "app", *command], check=True, capture_output=True)
    return games


def self_play(workers: int, games: int) -> tuple[float, Model]:
    champion = stock_agent("champion")
    learner = Learner(champion.model, champion.design, champion.games_learned)
    with ThreadPoolExecutor(workers) as executor:
        training = Training(learner, range(games), 0, executor)
        started = time.perf_counter()
        while not training.finished:
            training.advance(games)
    return games / (time.perf_counter() - started), learner.model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", default=".")
    parser.add_argument("--games", type=int, default=300_000)
    options = parser.parse_args()
    sys.path.append(options.peers)

    self_play(1, 1)
    (one, alone), (two, together) = self_play(1, 1536), self_play(2, 1536)
    same = "identical" if np.array_equal(alone.weights, together.weights) else "DIFFERENT"
    print(f"self-play: {one:.0f} games/s on 1 worker, {two:.0f} on 2: {two / one:.2f}x, {same}")

    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    board = importlib.import_module("draughts").AmericanBoard()
    ours, theirs = (
        best_rate(lambda: perft(INITIAL, 12)),
        best_rate(lambda: py_draughts_perft(board, 6)),
    )
    print(
        f"perft: {ours / 1e6:.0f}M leaves/s; py-draughts {theirs / 1e6:.2f}M: {ours / theirs:.0f}x"
    )

    train_by_command(1)
    ours = best_rate(lambda: train_by_command(options.games), repeats=1)
    theirs = best_rate(lambda: open_spiel_playouts(10_000))
    print(f"crownhead train: {ours:.0f} games/s; OpenSpiel {theirs:.0f}: {ours / theirs:.2f}x")


if __name__ == "__main__":
    main()
