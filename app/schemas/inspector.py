"""One example of a lesson, with every number that went into its update."""

from typing import Literal

from pydantic import Field

from app.rules.move import Color
from app.schemas.common import Answer


class Target(Answer):
    value: float
    """V_train(b)."""
    method: Literal["result", "successor", "search"]
    explanation: str
    lambda_: float = Field(alias="lambda")
    successor_value: float | None = None
    """V(Successor(b)), with the weights from before the lesson."""
    successor_target: float | None = None
    """V_train(Successor(b))."""


class Update(Answer):
    name: str
    feature: float
    squares: list[int]
    weight: float
    """As it stood when this example's turn came."""
    pace: float
    """1, except with tables, where a weight's steps shrink as it is trained."""
    change: float
    weight_after: float


class TableUpdate(Answer):
    """The weights with no name, together."""

    entries: int
    """How many of them this board uses."""
    value: float
    """Their part of V(b)."""
    squared_length: float
    """Their part of |x|^2."""
    change: float
    """Of their part of V(b)."""


class InspectedStep(Answer):
    game_id: int
    version: int
    step: int
    steps: int
    ply: int
    turn: Color
    fen: str
    """b."""
    moves: list[str]
    """From b to its successor."""
    successor_fen: str
    """Two plies on, or the last position if the game ends sooner."""
    target: Target
    prediction: float
    """V(b)."""
    error: float
    rate: float
    normalize: bool
    squared_length: float
    """|x|^2."""
    step_size: float
    """rate * error, over |x|^2 if normalised. A weight changes by this * feature * pace."""
    prediction_after: float
    terms: list[Update]
    tables: TableUpdate | None
    exact: bool
    """False if the paces are a later version's, since the lesson's own was not kept."""
