"""Which of a run's versions are kept: all at first, then ever fewer, as the weights settle."""

from bisect import bisect_right
from functools import lru_cache

MOST_KEPT = 1000
MOST_KEPT_OF_BIG_MODEL = 24
MOST_NUMBERS_KEPT = 5_000_000
"""Between those two, a run's snapshots hold at most so many numbers."""


def most_kept(model_size: int) -> int:
    return min(max(MOST_NUMBERS_KEPT // model_size, MOST_KEPT_OF_BIG_MODEL), MOST_KEPT)


class KeepSchedule:
    def __init__(self, games: int, most: int) -> None:
        self.growth = _growth(games, most) if games > most else 1.0
        self.kept = _series(games, self.growth, most)

    def next_after(self, games: int) -> int:
        """A timed run may go past the games that were expected of it."""
        while self.kept[-1] <= games:
            self.kept.append(_following(self.kept[-1], self.growth))
        return self.kept[bisect_right(self.kept, games)]


@lru_cache
def _growth(games: int, most: int) -> float:
    """The slowest at which the series reaches the end in so many steps."""
    slow, fast = 1e-4, 1000.0
    for _ in range(12):
        gain = (slow * fast) ** 0.5
        slow, fast = (gain, fast) if len(_series(games, 1 + gain, most)) > most else (slow, gain)
    return 1 + fast


def _following(games: int, growth: float) -> int:
    return max(games + 1, int(games * growth))


def _series(games: int, growth: float, most: int) -> list[int]:
    kept = [1]
    while kept[-1] < games and len(kept) <= most:
        kept.append(_following(kept[-1], growth))
    return kept
