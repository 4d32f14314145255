"""Rates the ladder's rungs against each other, and checks that each level beats the one below.

python -m benchmarks.ladder rungs [--write]
python -m benchmarks.ladder levels [--agent club]
"""

import argparse
import json
from concurrent.futures import Executor, ThreadPoolExecutor
from itertools import pairwise
from os import cpu_count

from app.learning.arena import Entrant, Match
from app.learning.score import Score
from app.search.levels import LEVELS
from app.services.ladder import LADDER, RATINGS_FILE
from app.storage.stock import stock_agent

RUNG_GAMES = 2000
LEVEL_GAMES = {2: 200, 3: 200, 4: 200, 5: 200, 6: 100, 7: 50, 8: 24}


def play(own: Entrant, rival: Entrant, games: int, workers: Executor) -> Score:
    score = Score()
    for pair in Match(own, rival, games, "random", seed=1).results(workers):
        score.add(pair)
    return score


def describe(score: Score) -> str:
    low, high = score.elo_interval
    games = f"+{score.wins} ={score.draws} -{score.losses}"
    return f"{games}, {score.elo:+.0f} Elo ({low:+.0f} to {high:+.0f})"


def rate_rungs(workers: Executor, write: bool) -> None:
    """Each plays the one below; `random` is 0."""
    ratings = {LADDER[0].name: 0}
    for lower, upper in pairwise(LADDER):
        score = play(upper.entrant(), lower.entrant(), RUNG_GAMES, workers)
        ratings[upper.name] = round(ratings[lower.name] + score.elo)
        print(f"{upper.name:<12}{ratings[upper.name]:>6}  {describe(score)}", flush=True)
    if write:
        RATINGS_FILE.write_text(json.dumps(ratings, indent=2) + "\n")


def compare_levels(workers: Executor, agent: str) -> None:
    model = stock_agent(agent).model
    for level, games in LEVEL_GAMES.items():
        upper, lower = (Entrant(model, LEVELS[n].limit) for n in (level, level - 1))
        score = play(upper, lower, games, workers)
        print(f"{level} against {level - 1}: {describe(score)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["rungs", "levels"])
    parser.add_argument("--agent", default="club")
    parser.add_argument("--write", action="store_true", help="make these the ladder's ratings")
    options = parser.parse_args()
    with ThreadPoolExecutor(cpu_count()) as workers:
        if options.what == "rungs":
            rate_rungs(workers, options.write)
        else:
            compare_levels(workers, options.agent)


if __name__ == "__main__":
    main()
