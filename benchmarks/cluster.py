"""The bytes and the serial CPU time of a round of self-play on a cluster of two workers.

    python -m benchmarks.cluster [--seconds 2]

The serial part is all that the trainer's process and the scheduler do: no worker plays meanwhile.
What they spend even when idle, as on heartbeats, is left out: it goes on while the workers play.
"""

import argparse
import pickle
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import psutil

from app.compiled.records import Floats
from app.learning import practice
from app.learning.episodes import Batch
from app.learning.learner import Learner
from app.learning.packing import pack
from app.learning.training import Training
from app.services.cluster.executor import Cluster
from app.services.cluster.shipments import Shipments
from app.storage.stock import stock_agent
from benchmarks.loopback_cluster import LoopbackCluster

CASES: list[tuple[str, dict[str, Any]]] = [
    ("club", {}),
    ("club", {"round_size": 256}),
    ("club", {"depth": 6, "round_size": 256}),
    ("champion", {}),
    ("champion", {"round_size": 2048}),
    ("champion", {"depth": 6}),
    ("champion", {"depth": 8}),
]
FEWEST_ROUNDS, MOST_ROUNDS = 3, 100
IDLE_SECONDS = 10
COLUMNS = ["Features", "Depth", "Round", "Out, kB", "Back, kB", "Play, ms", "Learn, ms"]
COLUMNS += ["Trainer, ms", "Scheduler, ms", "Feeds"]


def training(agent: str, changes: dict[str, Any], workers: Executor) -> Training:
    stock = stock_agent(agent)
    learner = Learner(stock.model, replace(stock.design, **changes), stock.games_learned)
    return Training(learner, range(10**9), 1, workers)


def one_round(run: Training) -> list[Batch]:
    run.advance(run.design.round_size)
    played, run.unsaved = run.unsaved, []
    return played


def measure_alone(run: Training, seconds: float) -> tuple[int, list[float]]:
    """The rounds played; and for each, kB out and back, and the ms of playing and of learning."""
    shipments, totals, rounds = Shipments(), [0.0] * 4, 0
    model = run.learner.model.only_to_play()
    shipments.load([model])
    while totals[2] + totals[3] < 1000 * seconds:
        everything, learning = time.process_time(), time.thread_time()
        games = one_round(run)
        everything, learning = time.process_time() - everything, time.thread_time() - learning
        out = pickle.dumps(shipments.load([model])[:3])
        sizes = len(out) / 1000, len(pickle.dumps(pack(Batch.joined(games)))) / 1000
        figures = *sizes, 1000 * (everything - learning), 1000 * learning
        totals = [total + figure for total, figure in zip(totals, figures, strict=True)]
        rounds += 1
    return rounds, [total / rounds for total in totals]


def spent_on(work: Callable[[], object], scheduler: psutil.Process) -> tuple[Floats, float]:
    """The CPU seconds of this process and of the scheduler, and the seconds that passed."""

    def clocks() -> Floats:
        return np.array([time.process_time(), sum(scheduler.cpu_times()[:2]), time.monotonic()])

    before = clocks()
    work()
    spent = clocks() - before
    return spent[:2], spent[2]


def measure_serial(run: Training, rounds: int, scheduler: psutil.Process, idling: Floats) -> Floats:
    """The ms that a round costs this process and the scheduler, beyond their idling."""
    one_round(run)
    cpu, seconds = spent_on(lambda: [len(one_round(run)) for _ in range(rounds)], scheduler)
    serial: Floats = np.maximum(cpu - idling * seconds, 0)
    return 1000 * serial / rounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="of self-play for each row")
    seconds = parser.parse_args().seconds
    # Even a round that is too small to pay is sent, to show why.
    practice.LEAST_REMOTE_WORK = 0
    with (
        closing(LoopbackCluster(2)) as machines,
        Cluster(machines.address) as cluster,
        ThreadPoolExecutor(1) as thread,
    ):
        while cluster.threads < len(machines.workers):
            time.sleep(0.1)
        scheduler = psutil.Process(machines.scheduler.pid)
        idling = np.divide(*spent_on(partial(time.sleep, IDLE_SECONDS), scheduler))
        print("| " + " | ".join(COLUMNS) + " |\n" + "|---" * len(COLUMNS) + "|")
        for agent, changes in CASES:
            on = partial(training, agent, changes)
            # Loading kernels is no part of a round.
            pack(one_round(training(agent, {"round_size": 2}, thread))[0])
            run = on(thread)
            rounds, alone = measure_alone(run, seconds)
            rounds = min(max(rounds, FEWEST_ROUNDS), MOST_ROUNDS)
            serial = measure_serial(on(cluster), rounds, scheduler, idling)
            case = run.learner.model.feature_set.name, run.design.depth, run.design.round_size
            figures = [f"{figure:,.0f}" for figure in (*alone, *serial)]
            feeds = f"{alone[2] / sum(serial):.1f}"
            print("| " + " | ".join(map(str, (*case, *figures, feeds))) + " |", flush=True)


if __name__ == "__main__":
    main()
