"""Questions about a position."""

from pydantic import ConfigDict, Field

from app.rules.game import Result
from app.rules.move import Color
from app.rules.plies import MAX_PLIES
from app.schemas.common import AgentName, Answer, Fen, Request, Version, Weights
from app.search.mind import MAX_DEPTH

MAX_TIME_MS = 30_000
MAX_NODES = 200_000_000


class Position(Answer):
    fen: str
    turn: Color
    legal_moves: list[str]
    result: Result | None
    features: Weights
    """The textbook's."""


class AnalysisRequest(Request):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"agent": "club", "fen": "B:W21-32:B1-12", "depth": 8}]}
    )

    agent: AgentName
    fen: Fen
    version: Version | None = None
    moves: list[str] = Field(default_factory=list, max_length=MAX_PLIES)
    """Played from `fen`, so that the search knows of repetitions."""
    depth: int | None = Field(None, ge=1, le=MAX_DEPTH)
    nodes: int | None = Field(None, ge=1, le=MAX_NODES)
    time_ms: float | None = Field(None, ge=1, le=MAX_TIME_MS)


class Analysis(Answer):
    move: str | None
    """Null if the side to move has none."""
    value: float
    """For the side to move."""
    line: list[str]
    depth: int
    nodes: int
