"""Questions about a position, or about a whole game."""

from typing import Self

from pydantic import ConfigDict, Field

from app.learning.review import Judgement
from app.rules.game import Reason, Result
from app.rules.move import Color
from app.schemas.common import AgentName, Answer, Fen, Request, Version, Weights
from app.schemas.games import Moves
from app.search.mind import MAX_DEPTH
from app.search.player import Choice

MAX_TIME_MS = 30_000
MAX_NODES = 200_000_000
MAX_LIVE_SECONDS = 300
DEFAULT_ADVISER = "champion"


class PositionRequest(Request):
    fen: Fen | None = None
    """By default the usual start."""
    moves: Moves = Field(default_factory=list)
    """Played from `fen`, so that repetitions are known."""


class LegalMove(Answer):
    move: str
    captured: list[int]
    fen: str
    """After it."""


class Position(Answer):
    fen: str
    turn: Color
    moves: list[str]
    """Those that were asked for, each as its whole path."""
    captured: list[int]
    """By the last of them."""
    legal_moves: list[str]
    choices: list[LegalMove]
    result: Result | None
    reason: Reason | None
    features: Weights
    """The textbook's."""


class AnalysisRequest(PositionRequest):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"agent": "club", "fen": "B:W21-32:B1-12", "depth": 8}]}
    )

    agent: AgentName
    version: Version | None = None
    depth: int | None = Field(None, ge=1, le=MAX_DEPTH)
    nodes: int | None = Field(None, ge=1, le=MAX_NODES)
    time_ms: float | None = Field(None, ge=1, le=MAX_TIME_MS)


class Variation(Answer):
    move: str | None
    """Null if the side to move has none."""
    value: float
    """For the side to move."""
    line: list[str]
    depth: int

    @classmethod
    def of(cls, choice: Choice) -> Self:
        texts = {"move": choice.move.text, "line": [move.text for move in choice.line]}
        return cls.model_validate(choice._asdict() | texts)


class Analysis(Variation):
    nodes: int


class Adviser(Request):
    agent: AgentName = DEFAULT_ADVISER
    version: Version | None = None


class LiveRequest(PositionRequest, Adviser):
    lines: int = Field(3, ge=1, le=5)
    seconds: float = Field(30, gt=0, le=MAX_LIVE_SECONDS)


class BestLines(Answer):
    turn: Color
    value: float
    """For the side to move."""
    man_value: float
    """What a man is worth on this agent's scale."""
    lines: list[Variation]
    """Best first."""
    depth: int
    nodes: int
    done: bool


class ReviewedPly(Answer):
    ply: int
    move: str | None
    """The one that led here."""
    color: Color | None
    """Who played it."""
    value: float
    """Of the position, for Black."""
    loss: float
    """How much worse the move was than the best."""
    judgement: Judgement | None
    better: Variation | None
    """What to play in place of a mistake or a blunder."""


class Review(Answer):
    game_id: int
    agent: str
    man_value: float
    """What a man is worth on this agent's scale."""
    plies: list[ReviewedPly]
    """One for each position, from ply 0."""
