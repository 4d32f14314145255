"""Two questions about any agent: the shape of its error, and whether its practice is typical."""

from dataclasses import replace

import numpy as np

from app.errors import InvalidError
from app.evaluation.model import Model
from app.learning import cost_surface
from app.learning.episodes import Batch
from app.learning.held_out import sample_of, whole_sample, without_captures
from app.learning.imitation import agreement, self_play
from app.learning.probe import named_features, values_of
from app.learning.score import credible_band
from app.notation.typed_text import quoted
from app.schemas.insight import (
    Agreement,
    Contour,
    CostSurface,
    Descent,
    Fit,
    FitQuery,
    Representativeness,
    SurfaceQuery,
)
from app.search.player import Limit, Player
from app.services.training.stored_games import load_games
from app.services.versions import Versions
from app.storage.database import Database

SELF_PLAY_GAMES, MOST_STORED_GAMES = 200, 1000
DEEPEST_SELF_PLAY = 4
SELF_PLAY_SEED = -2
"""No run can have it."""


class Diagnoses:
    def __init__(self, database: Database, versions: Versions) -> None:
        self.database, self.versions = database, versions

    def cost_surface(self, name: str, query: SurfaceQuery) -> CostSurface:
        _, version, _, model = self.versions.named(self.database, name, query.version)
        places, (boards, results) = _two_places(model, query), whole_sample()
        x, own = named_features(model, boards)[:, places], model.weights[places]
        if not x.any():
            raise InvalidError("Both features are 0 in every example, so the surface is flat.")
        unexplained = results - values_of(model, boards) + x @ own
        surface = cost_surface.Surface(x, unexplained, np.array([query.start_x, query.start_y]))
        rate, (low, high) = query.rate or surface.stable_rate / 4, surface.view(own)
        return CostSurface(
            version=version,
            examples=len(x),
            rate=rate,
            stable_rate=surface.stable_rate,
            optimum=surface.optimum.tolist(),
            is_unique=surface.is_unique,
            least_error=surface.least,
            agent=own.tolist(),
            x_range=(low[0], high[0]),
            y_range=(low[1], high[1]),
            contours=[
                Contour(error=error, points=points.tolist())
                for error, points in surface.contours(low, high)
            ],
            lms=_shown(surface.lms(rate, query.steps)),
            batch=_shown(surface.batch(rate, query.steps)),
        )

    def representativeness(self, name: str, query: FitQuery) -> Representativeness:
        agent, version, _, model = self.versions.named(self.database, name, query.version)
        with self.database.read() as connection:
            stored = load_games(connection, query, MOST_STORED_GAMES)
        manner = replace(agent.design, depth=min(agent.design.depth, DEEPEST_SELF_PLAY))
        player = Player(model, Limit(depth=query.depth))
        positions, agreed, chance = agreement(player, stored)
        picks = None
        if positions:
            share, band = agreed / positions, credible_band(agreed, positions)
            picks = Agreement(positions=positions, share=share, interval=band, chance=chance)
        return Representativeness(
            version=version,
            self_play=_fit(model, self_play(model, manner, SELF_PLAY_GAMES, SELF_PLAY_SEED)),
            stored_games=_fit(model, stored),
            agreement=picks,
        )


def _two_places(model: Model, query: SurfaceQuery) -> list[int]:
    if not model.looks_ahead:
        raise InvalidError("This agent ranks moves, so it has no squared error.", "no_surface")
    if not model.feature_set.representation.weighs_features:
        raise InvalidError("This agent has no weights for single features to vary.", "no_surface")
    if query.x == query.y:
        raise InvalidError("Choose two different weights.")
    for feature in (query.x, query.y):
        if feature not in model.places:
            raise InvalidError(f"The agent has no feature {quoted(feature)}.", "unknown_feature")
    return [model.places[query.x], model.places[query.y]]


def _shown(descent: cost_surface.Descent) -> Descent:
    points, errors, verdict = descent
    return Descent(points=points.tolist(), errors=errors.tolist(), verdict=verdict)


def _fit(model: Model, games: Batch) -> Fit:
    boards, results = without_captures(sample_of(games))
    has_errors = model.looks_ahead and len(boards)
    return Fit(
        games=len(games.episodes),
        positions=len(boards),
        drawn_share=np.mean(games.episodes["result"] == 0),
        error=np.mean((results - values_of(model, boards)) ** 2) if has_errors else None,
        blank_error=np.mean(results**2) if has_errors else None,
    )
