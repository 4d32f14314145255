"""An agent's design: how it learns, and how it practises unless a run says otherwise."""

from dataclasses import dataclass
from typing import Literal

from app.errors import InvalidError
from app.learning.tree import check_path

Critic = Literal["successor", "search"]
LARGEST_WINDOW = 8000
RANGES = {
    "learning_rate": (0, 10),
    "lambda_": (0, 1),
    "discount": (0.5, 1),
    "rate_halves_after": (0, 10**12),
    "depth": (1, 12),
    "exploration": (0, 1),
    "round_size": (1, 10_000),
    "window": (10, LARGEST_WINDOW),
    "refit_every": (1, 10_000),
}
AGENT_CHOICES = ("target", "representation", "algorithm")
"""The choices of the design tree that an agent keeps for life, besides its features."""


@dataclass(frozen=True)
class Design:
    learning_rate: float = 0.1
    normalize: bool = True
    lambda_: float = 0.0
    critic: Critic = "successor"
    discount: float = 1.0
    """For each ply, with the search critic."""
    rate_halves_after: int = 0
    """Games. The rate falls as 1 / (1 + games / this); 0 keeps it constant."""

    depth: int = 1
    """Of the search in self-play, and of the search critic."""
    starts: str = "initial"
    exploration: float = 0.0
    agree_draws: bool = False
    round_size: int = 1
    """Games played on the same weights, before any of them is learned."""

    target: str = "value"
    representation: str = "linear"
    algorithm: str = "lms"
    window: int = LARGEST_WINDOW
    """For methods that fit all at once: how many of the latest examples they fit."""
    refit_every: int = 25
    """Games of a run between their fits."""

    @property
    def path(self) -> dict[str, str]:
        return {choice: getattr(self, choice) for choice in AGENT_CHOICES}

    def __post_init__(self) -> None:
        for name, (least, most) in RANGES.items():
            if not least <= getattr(self, name) <= most:
                raise InvalidError(f"{name.rstrip('_')} must lie between {least} and {most}.")
        check_path(self.path | {"starts": self.starts}, to_learn=False)
