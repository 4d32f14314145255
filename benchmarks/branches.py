"""Every branch of the design tree, on one budget.

python -m benchmarks.branches compare [--pdn FILE]   the table in docs/design-tree.md
python -m benchmarks.branches floors                 wins against `random`, on 5 seeds
python -m benchmarks.branches masters --pdn FILE     picking the moves of held-out games
"""

import argparse
import statistics
import time
from pathlib import Path
from typing import Any

from app.evaluation.model import Model
from app.learning.arena import Entrant, Match
from app.learning.imitation import agreement
from app.learning.learner import Learner
from app.learning.rating import RATING_LIMIT, rate
from app.learning.score import credible_band
from app.schemas.agents import AgentSettings
from app.schemas.experience import NewMoveTable, StoredGames
from app.schemas.jobs import RunSettings
from app.search.player import Limit, Player
from app.services.crownhead import Crownhead
from app.services.ladder import LADDER
from app.services.training.experience import settled, training_for
from app.services.training.stored_games import load_games
from benchmarks.scratch import scratch_services

Choices = dict[str, Any]
FLOORS: list[Choices] = [
    {"representation": "polynomial"},
    {"representation": "rules"},
    {"representation": "network"},
    {"algorithm": "batch"},
    {"algorithm": "linear_programming"},
    {"target": "move", "opponent": "champion"},
]
COMPARED: list[Choices] = [
    {},
    {"representation": "table"},
    *FLOORS,
    {"target": "move", "opponent": "champion", "algorithm": "linear_programming"},
    {"target": "move", "experience": "games"},
    {"target": "move", "move_table": "labelled"},
    # The textbook's features reach their limit on any practice, which would hide these choices.
    {"features": "classic"},
    {"features": "classic", "opponent": "champion@4"},
    {"features": "classic", "experience": "games"},
    *(
        {"features": "classic", "starts": starts}
        for starts in ("initial", "ballot", "random_position", "unplayed_move")
    ),
    {"features": "classic", "representation": "polynomial"},
    {"features": "classic", "representation": "network"},
    {"features": "patterns"},
]
STUDENTS: list[Choices] = [
    {"target": "move", "features": "textbook"},
    {"target": "move", "features": "classic"},
    {"target": "move", "features": "patterns"},
    {"features": "classic"},
]
FLOOR_GAMES, FLOOR_SHARE, FLOOR_SECONDS = 1000, 0.9, 30
ONE_PLY = Limit(depth=1)


def train(crownhead: Crownhead, choices: Choices, games: int, seed: int) -> tuple[Model, float]:
    """The model, and the CPU seconds that it took once its kernels were loaded."""
    of_run = {name: value for name, value in choices.items() if name in RunSettings.model_fields}
    model, design = AgentSettings(**{n: v for n, v in choices.items() if n not in of_run}).build()
    for count in (2, games):
        with crownhead.database.read() as connection:
            run = settled(connection, RunSettings(**of_run), design)
            learner = Learner(model, run.applied_to(design), 0)
            training = training_for(
                connection, crownhead.versions, run, learner, range(count), seed, crownhead.workers
            )
        began = time.process_time()
        while not training.finished:
            training.advance(count)
            training.unsaved.clear()
    return learner.model, time.process_time() - began


def label(choices: Choices) -> str:
    return " ".join(f"`{name}={value}`" for name, value in choices.items()) or "The chapter's path"


def compare(crownhead: Crownhead, options: argparse.Namespace) -> None:
    crownhead.move_tables.make(
        NewMoveTable(name="labelled", labelled_by="champion", rows=min(options.games, 20_000))
    )
    print("| Branch | Depth | Rating | 95% interval | Range over seeds | CPU seconds |")
    print("|---|---|---|---|---|---|")
    for choices in COMPARED:
        if choices.get("experience") == "games" and not options.pdn:
            continue
        seeds = range(1, 1 + (options.seeds or 3))
        trained = [train(crownhead, choices, options.games, seed) for seed in seeds]
        ratings = [rate(model, LADDER, most_pairs=options.pairs) for model, _ in trained]
        each = [rating.rating for rating in ratings]
        mean = statistics.fmean(each)
        margin = sum((r.interval[1] - r.rating) ** 2 for r in ratings) ** 0.5 / len(ratings)
        depth = RATING_LIMIT.depth if trained[0][0].looks_ahead else 1
        print(
            f"| {label(choices)} | {depth} | {mean:.0f} | {mean - margin:.0f} to "
            f"{mean + margin:.0f} | {min(each):.0f} to {max(each):.0f} | "
            f"{statistics.fmean(seconds for _, seconds in trained):.1f} |",
            flush=True,
        )


def floors(crownhead: Crownhead, options: argparse.Namespace) -> None:
    print("| Branch | Games won, by seed | Most CPU seconds |\n|---|---|---|")
    is_met = True
    for choices in FLOORS:
        shares, slowest = [], 0.0
        for seed in range(1, 1 + (options.seeds or 5)):
            model, seconds = train(crownhead, choices, options.games, seed)
            match = Match(Entrant(model, ONE_PLY), Entrant(None, ONE_PLY), FLOOR_GAMES, seed=seed)
            wins = sum(pair.count(1) for pair in match.play(range(FLOOR_GAMES // 2)))
            shares.append(wins / FLOOR_GAMES)
            slowest = max(slowest, seconds)
        is_met &= min(shares) >= FLOOR_SHARE and slowest <= FLOOR_SECONDS
        won = ", ".join(f"{share:.1%}" for share in shares)
        print(f"| {label(choices)} | {won} | {slowest:.1f} |", flush=True)
    if not is_met:
        raise SystemExit("A floor was missed.")


def masters(crownhead: Crownhead, options: argparse.Namespace) -> None:
    with crownhead.database.read() as connection:
        held_out = load_games(connection, StoredGames(part="held_out"))
    print("| Agent | Depth | Picks the move played | 95% interval |\n|---|---|---|---|")
    for choices in STUDENTS:
        run = {"stored_games": {"part": "training"}}
        model, _ = train(crownhead, choices | run, options.games, 1)
        limit = RATING_LIMIT if model.looks_ahead else ONE_PLY
        positions, agreed, chance = agreement(Player(model, limit), held_out)
        low, high = credible_band(agreed, positions)
        figures = f"{limit.depth} | {agreed / positions:.1%} | {low:.1%} to {high:.1%}"
        print(f"| {label(choices)} | {figures} |", flush=True)
    print(f"\nChance: {chance:.1%}, in {positions:,} positions of {len(held_out.episodes)} games.")


def main() -> None:
    parts = {part.__name__: part for part in (compare, floors, masters)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int, default=2000, help="of training")
    parser.add_argument("--seeds", type=int, help="by default 3 to compare, and 5 for the floors")
    parser.add_argument("--pairs", type=int, default=200, help="of games for a rating; 500 at most")
    parser.add_argument("--pdn", type=Path, help="masters' games")
    options = parser.parse_args()
    if options.part == "masters" and not options.pdn:
        parser.error("masters needs --pdn")
    with scratch_services(workers=1) as crownhead:
        if options.pdn:
            crownhead.library.imports.run(options.pdn.read_bytes())
        parts[options.part](crownhead, options)


if __name__ == "__main__":
    main()
