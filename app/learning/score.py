"""What a match shows. Two games from one opening are not independent, so the unit is the pair."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

Interval = tuple[float, float]
Z_95 = 1.96
SEQUENTIAL_BOUND = math.log(0.95 / 0.05)
"""Wald's, for a 5% chance of each kind of error."""


def elo_of(share: float) -> float:
    return 400 * math.log10(share / (1 - share))


def share_of(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))


def credible_band(count: int, total: int) -> Interval:
    """The middle 95% of Beta(count + 1, total - count + 1): a share, from a uniform prior."""
    # Slow to import, and most commands never need it.
    from scipy.special import betaincinv

    low, high = betaincinv(count + 1, total - count + 1, [0.025, 0.975]).tolist()
    return low, high


@dataclass
class Score:
    wins: int = 0
    draws: int = 0
    losses: int = 0
    pairs: list[int] = field(default_factory=lambda: [0] * 5)
    """How many pairs gave 0, 1/2, 1, 3/2 and 2 points."""

    def add(self, results: Iterable[int]) -> None:
        """One opening's games, each 1, 0 or -1. An odd last game counts as a pair of its like."""
        games = list(results)
        self.wins += games.count(1)
        self.draws += games.count(0)
        self.losses += games.count(-1)
        self.pairs[games[0] + games[-1] + 2] += 1

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        """Of the points."""
        return (self.wins + self.draws / 2) / self.games

    def _mean_and_error(self) -> tuple[float, float]:
        # One imaginary pair, half won and half lost, keeps a clean sweep's figures finite.
        counts = [self.pairs[0] + 0.5, *self.pairs[1:4], self.pairs[4] + 0.5]
        total = sum(counts)
        mean = sum(count * points / 4 for points, count in enumerate(counts)) / total
        spread = sum(count * (points / 4 - mean) ** 2 for points, count in enumerate(counts))
        return mean, math.sqrt(spread) / total

    @property
    def elo(self) -> float:
        return elo_of(self._mean_and_error()[0])

    @property
    def elo_interval(self) -> Interval:
        """95%."""
        low, high = self.share_interval
        return elo_of(low), elo_of(high)

    @property
    def share_interval(self) -> Interval:
        """Wilson's, which holds near a clean sweep, for as many coin tosses as have this error."""
        mean, error = self._mean_and_error()
        tosses = mean * (1 - mean) / error**2
        pull = Z_95**2 / tosses
        middle = (mean + pull / 2) / (1 + pull)
        margin = math.hypot(Z_95 * error, pull / 2) / (1 + pull)
        return middle - margin, middle + margin

    def verdict(self, gain: float) -> Literal["stronger", "not_stronger"] | None:
        """The sequential test of "stronger by `gain` Elo" against "equal"; None until it ends."""
        mean, error = self._mean_and_error()
        better = share_of(gain)
        log_likelihood_ratio = (better - 0.5) * (2 * mean - better - 0.5) / (2 * error**2)
        if abs(log_likelihood_ratio) < SEQUENTIAL_BOUND:
            return None
        return "stronger" if log_likelihood_ratio > 0 else "not_stronger"
