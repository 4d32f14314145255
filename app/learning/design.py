"""An agent's design: how it learns, and how it practises unless a run says otherwise."""

from dataclasses import dataclass
from typing import Literal

from app.errors import InvalidError
from app.learning.starts import STARTS

Critic = Literal["successor", "search"]
RANGES = {
    "learning_rate": (0, 10),
    "lambda_": (0, 1),
    "discount": (0.5, 1),
    "rate_halves_after": (0, 10**12),
    "depth": (1, 12),
    "exploration": (0, 1),
    "round_size": (1, 10_000),
}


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

    def __post_init__(self) -> None:
        for name, (least, most) in RANGES.items():
            if not least <= getattr(self, name) <= most:
                raise InvalidError(f"{name.rstrip('_')} must lie between {least} and {most}.")
        if self.starts not in STARTS:
            raise InvalidError(f"starts must be one of {', '.join(STARTS)}.")
