"""Games, and the lessons learned from them."""

from datetime import datetime
from typing import Self

from pydantic import ConfigDict, Field

from app.notation.fen import format_fen
from app.rules.game import Reason, Result
from app.rules.move import Color
from app.schemas.common import AgentName, Answer, Fen, Paging, Request, Seed, Version, Weights
from app.search.levels import DEFAULT_LEVEL, LEVELS
from app.storage.games import Source, StoredGame
from app.storage.stock import DEFAULT_AGENT


class NewGame(Request):
    model_config = ConfigDict(json_schema_extra={"examples": [{"agent": "novice", "level": 2}]})

    agent: AgentName = DEFAULT_AGENT
    color: Color = Color.BLACK
    """The caller's."""
    fen: Fen | None = None
    level: int = Field(DEFAULT_LEVEL, ge=min(LEVELS), le=max(LEVELS))
    learn: bool | None = None
    """By default true, except from a set-up position or against a past version."""
    seed: Seed | None = None
    """Decides between equal moves, and the order of the lesson's examples."""
    version: Version | None = None


class NewMove(Request):
    move: str = Field(max_length=200, examples=["11-15"])
    ply: Version | None = Field(None, examples=[0])
    """How many moves the caller has seen. If the game has moved on, the answer is 409."""


class GameFilter(Paging):
    agent: AgentName | None = None
    source: Source | None = None


class Game(Answer):
    id: int
    source: Source
    agent: str | None
    version: int | None
    color: Color | None
    """The person's."""
    level: int | None
    learn: bool
    seed: int
    start_fen: str
    fen: str
    turn: Color
    moves: list[str]
    legal_moves: list[str]
    result: Result | None
    reason: Reason | None
    draw_declined: bool = False
    lesson_version: int | None
    not_learned: str | None
    """Why a finished game taught nothing."""
    revision: int
    """Grows with each change to the game."""
    created_at: datetime

    @classmethod
    def of(cls, stored: StoredGame) -> Self:
        game = stored.game
        shown = {
            "agent": stored.agent_name,
            "start_fen": format_fen(game.start),
            "fen": format_fen(game.position),
            "turn": game.turn,
            "moves": stored.moves.split(),
            "legal_moves": [] if stored.result else [m.text for m in game.position.legal_moves],
        }
        return cls.model_validate(vars(stored) | shown)


class Ply(Answer):
    ply: int
    fen: str
    move: str | None
    """The one that led here."""
    captured: list[int]


class Step(Answer):
    ply: int
    features: Weights
    target: float
    prediction: float
    error: float


class LessonRef(Answer):
    game_id: int
    version: int
    """The version that the lesson made."""


class Lesson(LessonRef):
    agent: str
    rate: float
    summary: list[str]
    weights_before: Weights
    weights_after: Weights
    steps: list[Step]
    """In the order applied."""


class Level(Answer):
    level: int
    name: str
    description: str
    default: bool
