"""A rating: the Elo at which an entrant's results against the ladder's rungs would be expected."""

import math
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from app.evaluation.model import Model
from app.learning.arena import Entrant, Match
from app.learning.score import Z_95, Interval, Score, share_of
from app.learning.workers import in_waves
from app.search.player import Limit

RATING_LIMIT = Limit(depth=2)
"""Every model is rated with the same search, so that ratings compare what was learned."""
MOST_PAIRS = 500
PAIRS_AT_ONCE = 4
IMAGINED_PAIRS = 0.5
"""Drawn against each rung that was met, which keeps the rating for a clean sweep finite."""


class Rung(NamedTuple):
    name: str
    description: str
    rating: float
    entrant: Callable[[], Entrant]


class Rating(NamedTuple):
    rating: float
    interval: Interval


def rate(
    model: Model,
    ladder: Sequence[Rung],
    seconds: float = math.inf,
    guess: float = 0,
    most_pairs: int = MOST_PAIRS,
    threads: Executor | None = None,
) -> Rating:
    """Play always against the rung nearest the estimate, where games say most."""
    deadline = time.perf_counter() + seconds
    matches: dict[str, Match] = {}
    shares: dict[float, Counter[float]] = {}
    for first in range(0, most_pairs, PAIRS_AT_ONCE):
        rung = min(ladder, key=lambda rung: abs(rung.rating - guess))
        if rung.name not in matches:
            matches[rung.name] = _match(model, rung.entrant())
        match, numbers = matches[rung.name], range(first, first + PAIRS_AT_ONCE)
        pairs = in_waves(threads, match.play, numbers, 1) if threads else match.play(numbers)
        shares.setdefault(rung.rating, Counter()).update(0.5 + sum(pair) / 4 for pair in pairs)
        estimate = fit_rating(shares)
        guess = estimate.rating
        if first > PAIRS_AT_ONCE and time.perf_counter() > deadline:
            break
    return estimate


def score_against(model: Model, rival: Entrant, seconds: float) -> Score:
    """The results of playing one opponent for so long, as in a rating."""
    deadline, match, score = time.perf_counter() + seconds, _match(model, rival), Score()
    for first in range(0, MOST_PAIRS, PAIRS_AT_ONCE):
        for pair in match.play(range(first, first + PAIRS_AT_ONCE)):
            score.add(pair)
        if time.perf_counter() > deadline:
            break
    return score


def _match(model: Model, rival: Entrant) -> Match:
    return Match(Entrant(model, RATING_LIMIT), rival, 2 * MOST_PAIRS, "random")


def fit_rating(shares: dict[float, Counter[float]]) -> Rating:
    """`shares` counts, by opponent's rating, the pairs in which each share of points was won."""
    weight = {rival: pairs.total() + IMAGINED_PAIRS for rival, pairs in shares.items()}
    points = sum(won * count for pairs in shares.values() for won, count in pairs.items())
    points += len(shares) * IMAGINED_PAIRS / 2
    low, high = min(shares) - 2000, max(shares) + 2000
    while high - low > 0.05:
        rating = (low + high) / 2
        expected = sum(weight[rival] * share_of(rating - rival) for rival in shares)
        low, high = (rating, high) if expected < points else (low, rating)
    spread = slope = 0.0
    for rival, pairs in shares.items():
        share = share_of(rating - rival)
        spread += sum(count * (won - share) ** 2 for won, count in pairs.items())
        spread += IMAGINED_PAIRS / 4
        slope += weight[rival] * share * (1 - share) * math.log(10) / 400
    margin = Z_95 * math.sqrt(spread) / slope
    return Rating(round(rating, 1), (round(rating - margin, 1), round(rating + margin, 1)))
