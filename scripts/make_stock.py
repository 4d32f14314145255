"""Trains a stock agent from zero weights, and writes its file in app/stock.

    python -m scripts.make_stock club
    python -m scripts.make_stock champion

This is the loop that `crownhead train` runs, with no database. A seed gives the same file on any
number of cores.
"""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from os import cpu_count
from typing import NamedTuple

import numpy as np

from app.evaluation.model import Model
from app.learning.defaults import DEFAULT_DESIGNS
from app.learning.design import Design
from app.learning.learner import Learner
from app.learning.training import Training
from app.storage.agent_file import AgentFile, write_agent_file
from app.storage.stock import STOCK_FOLDER

SEED = 1
TABLE_STEP = 0.5
"""Table entries are rounded to this, so that the file is small. A man is worth about 60."""
FEWEST_VISITS = 8


class Stage(NamedTuple):
    games: int
    depth: int


class Recipe(NamedTuple):
    features: str
    description: str
    stages: list[Stage]


RECIPES = {
    "club": Recipe("classic", "Named features, trained by self-play.", [Stage(30_000, 3)]),
    "champion": Recipe(
        "patterns",
        "Board patterns, trained by self-play.",
        [Stage(512_000, 3), Stage(102_400, 5), Stage(61_440, 7)],
    ),
}


def train(model: Model, design: Design, games_learned: int, stage: Stage) -> Model:
    learner = Learner(model, replace(design, depth=stage.depth), games_learned)
    numbers = range(games_learned, games_learned + stage.games)
    with ThreadPoolExecutor(cpu_count()) as workers:
        training = Training(learner, numbers, SEED, workers)
        while not training.finished:
            training.advance(stage.games)
            if learner.games_learned % 10_240 == 0:
                training.mark_saved()
                print(f"{learner.games_learned:,} games", file=sys.stderr)
    return learner.model


def rounded(model: Model) -> Model:
    """Counts of visits only set a pace, so a power of 4 is near enough."""
    small = model.copy()
    if first_count := model.feature_set.layout.visits:
        entries, counts = small.weights[model.named_size : first_count], small.weights[first_count:]
        entries[:] = np.round(entries / TABLE_STEP) * TABLE_STEP
        powers = 4 ** np.floor(np.log2(np.maximum(counts, 1)) / 2)
        counts[:] = np.where(counts < FEWEST_VISITS, 0, powers)
    return small


def write(name: str, model: Model, games_learned: int) -> None:
    features, description, _ = RECIPES[name]
    agent = AgentFile(name, description, rounded(model), DEFAULT_DESIGNS[features], games_learned)
    (STOCK_FOLDER / f"{name}.crownhead").write_bytes(write_agent_file(agent))


def main(name: str) -> None:
    recipe = RECIPES[name]
    model, games_learned = Model.blank(recipe.features), 0
    for stage in recipe.stages:
        model = train(model, DEFAULT_DESIGNS[recipe.features], games_learned, stage)
        games_learned += stage.games
    write(name, model, games_learned)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a stock agent, and write its file.")
    parser.add_argument("name", choices=RECIPES)
    main(parser.parse_args().name)
