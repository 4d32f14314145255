"""Games, and the lessons learned from them."""

from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field

from app.learning.score import Interval
from app.notation.fen import format_fen
from app.notation.moves import format_moves
from app.rules import game as rules
from app.rules.game import Reason, Result
from app.rules.move import Color
from app.rules.plies import MAX_PLIES
from app.rules.position import INITIAL
from app.schemas.common import AgentName, Answer, Fen, Paging, Request, Seed, Version, Weights
from app.search.levels import DEFAULT_LEVEL, LEVELS
from app.storage.games import Source, StoredGame
from app.storage.stock import DEFAULT_AGENT

INITIAL_FEN = format_fen(INITIAL)
GameId = Annotated[int, Field(ge=1, lt=2**53)]
MoveText = Annotated[str, Field(max_length=200, examples=["11-15"])]
Moves = Annotated[list[MoveText], Field(max_length=MAX_PLIES)]
LevelNumber = Annotated[int, Field(ge=min(LEVELS), le=max(LEVELS))]
PlayerName = Annotated[str, Field(max_length=100)]


class NewGame(Request):
    model_config = ConfigDict(json_schema_extra={"examples": [{"agent": "novice", "level": 2}]})

    agent: AgentName = DEFAULT_AGENT
    color: Color = Color.BLACK
    """The caller's."""
    fen: Fen | None = None
    level: LevelNumber = DEFAULT_LEVEL
    learn: bool | None = None
    """By default true, except from a set-up position or against a past version."""
    seed: Seed | None = None
    """Decides between equal moves, and the order of the lesson's examples."""
    version: Version | None = None
    moves: Moves = Field(default_factory=list)
    """Already played from `fen`. Such a game counts as a set-up."""
    ballot: str | None = Field(None, max_length=100, examples=["random", "11-15 23-19 8-11"])
    mode: Literal["play", "friends", "exhibition"] = "play"
    """A person against `agent`; two people at one screen; or `agent` as Black against `rival`."""
    rival: AgentName | None = None
    rival_level: LevelNumber | None = None
    black: PlayerName | None = None
    """The name of the person who plays Black, if one does."""
    white: PlayerName | None = None


class Continuation(Request):
    ply: Version | None = None
    """How many of the game's moves to keep. By default all."""
    agent: AgentName | None = None
    """By default the same opponent; for a game that had none, the champion."""
    level: LevelNumber | None = None
    color: Color | None = None
    """By default the same; for a game that you did not play, the side to move."""


class NextMove(Request):
    ply: Version | None = None
    """How many moves the caller has seen. If the game has moved on, the answer is 409."""


class NewMove(Request):
    move: MoveText
    ply: Version | None = Field(None, examples=[0])
    """How many moves the caller has seen. If the game has moved on, the answer is 409."""


class GameSearch(Request):
    player: str | None = Field(None, max_length=200)
    """Words that a player's name holds, whatever the case and accents."""
    agent: AgentName | None = None
    result: Literal["black", "white", "draw", "unfinished"] | None = None
    source: Source | None = None


class GameFilter(GameSearch, Paging):
    pass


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
    black: str | None
    white: str | None
    event: str | None
    rival: str | None
    """In an exhibition, the agent that plays White."""
    rival_level: int | None
    given_plies: int
    """Moves that were on the board before play began, such as a ballot's."""

    @classmethod
    def of(cls, stored: StoredGame) -> Self:
        game = stored.game
        shown = {
            "agent": stored.agent_name,
            "rival": stored.rival_name,
            "given_plies": stored.given_plies or 0,
            "start_fen": stored.start_fen or INITIAL_FEN,
            "fen": format_fen(game.position),
            "turn": game.turn,
            "moves": stored.moves.split(),
            "legal_moves": [] if stored.result else [m.text for m in game.position.legal_moves],
        }
        return cls.model_validate(vars(stored) | stored.names | shown)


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


class Ballot(Answer):
    name: str
    moves: list[str]
    fen: str

    @classmethod
    def of(cls, game: rules.Game) -> Self:
        name = format_moves(game.moves)
        return cls(name=name, moves=name.split(), fen=format_fen(game.position))


class Standing(Answer):
    agent: str
    level: int
    wins: int
    draws: int
    losses: int
    rated_games: int
    """Those with no set-up, hint or takeback."""
    elo: float | None
    """The person's lead over this opponent, from the rated games."""
    elo_interval: Interval | None
