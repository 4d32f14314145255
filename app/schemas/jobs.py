"""Work that takes a while: training runs and matches."""

from datetime import datetime
from functools import lru_cache
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field

from app.learning.arena import Openings
from app.learning.score import Interval, credible_band
from app.schemas.agents import PracticeChoices
from app.schemas.common import AgentName, Answer, Paging, Request, Seed
from app.schemas.experience import StoredGames
from app.storage import curves
from app.storage.jobs import Status, StoredJob

MAX_RUN_GAMES = 1_000_000_000
MAX_RUN_MINUTES = 7 * 24 * 60
MAX_MATCH_GAMES = 100_000
StopReason = Literal["games", "minutes", "error_below", "patience"]


class RunSettings(PracticeChoices):
    """Where a learner's games come from."""

    experience: str | None = None
    """`self`, `teacher`, `games` or `moves`. By default the one that the next three fields imply;
    else `self`, or for the target `move` the teacher `champion`."""
    opponent: AgentName | None = None
    """The teacher: an agent, or a rung of the ladder."""
    stored_games: StoredGames | None = None
    """For `games`. By default all the imported ones."""
    move_table: str | None = Field(None, max_length=100)
    """For `moves`: the table's name."""


class Pace(Request):
    moves_per_second: float | None = Field(None, ge=0.1, le=1_000_000)
    """Null is flat out."""


class NewRun(RunSettings, Pace):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"agent": "novice", "games": 10_000, "seed": 1}]}
    )

    agent: AgentName
    games: int | None = Field(None, ge=1, le=MAX_RUN_GAMES)
    minutes: float | None = Field(None, gt=0, le=MAX_RUN_MINUTES)
    """The run ends at the first of its limits that it meets."""
    error_below: float | None = Field(None, gt=0)
    """End when the training error at a point, from the 100th game on, is under this."""
    patience: int | None = Field(None, ge=1, le=MAX_RUN_GAMES)
    """End after so many games with no new lowest error on the held-out games."""
    seed: Seed | None = None
    versus: AgentName = "material@2"
    """The agent or rung that the curve's wins, draws and losses are against."""
    pause_after: int | None = Field(None, ge=1, le=MAX_RUN_GAMES)
    """Pause once so many games are done."""
    keep_all_games: bool = False


class NewMatch(Request):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"agent": "novice", "opponent": "random", "games": 100}]}
    )

    agent: AgentName
    opponent: AgentName
    """An agent, or a rung of the ladder such as `random`."""
    games: int = Field(312, ge=1, le=MAX_MATCH_GAMES)
    depth: int | None = Field(None, ge=1, le=20)
    """For the agents; by default 2. A rung keeps its own."""
    nodes: int | None = Field(None, ge=100, le=2_000_000)
    """A limit on each move's search, in place of a depth."""
    openings: Openings = "ballot"
    sequential_elo: float | None = Field(None, ge=1, le=400)
    """End as soon as it is clear whether the agent is this much stronger, or no stronger."""
    seed: Seed | None = None


class JobFilter(Paging):
    agent: AgentName | None = None


class Job(Answer):
    id: int
    kind: str
    agent: str | None
    status: Status
    interrupted: bool
    """Its process ended before it did. It is paused, and can be resumed."""
    games: int | None
    games_done: int
    error: str | None
    settings: dict[str, Any]
    revision: int
    created_at: datetime

    @staticmethod
    def fields_of(job: StoredJob) -> dict[str, Any]:
        return vars(job) | {"agent": job.agent_name, "games": job.settings.get("games")}


class Tally(Answer):
    """An agent's results. Each band is a 95% Beta credible interval for that share of games."""

    model_config = ConfigDict(frozen=True)

    wins: int
    draws: int
    losses: int
    win_band: Interval
    draw_band: Interval
    loss_band: Interval

    @classmethod
    @lru_cache(maxsize=4096)
    def of(cls, wins: int, draws: int, losses: int) -> Self:
        won, drawn, lost = (credible_band(n, wins + draws + losses) for n in (wins, draws, losses))
        return cls(
            wins=wins, draws=draws, losses=losses, win_band=won, draw_band=drawn, loss_band=lost
        )


class CurvePoint(Answer):
    version: int
    """Always a kept one."""
    games_learned: int
    rating: float | None
    rating_interval: Interval | None
    mean_squared_error: float | None
    """Over the examples since the point before, each measured just before it was learned."""
    held_out_error: float | None
    """The mean of (result - V(b))^2 over a fixed set of games that nobody learns from."""
    opponent: str | None
    results: Tally | None
    """Against the opponent."""

    @classmethod
    def of(cls, point: curves.CurvePoint) -> Self:
        interval = None if point.rating is None else (point.rating_low, point.rating_high)
        results = Tally.of(point.wins, point.draws, point.losses) if point.opponent else None
        shown = {"rating_interval": interval, "results": results}
        return cls.model_validate(point._asdict() | shown)


class Run(Job):
    seed: int
    seconds: float
    measuring_seconds: float
    """The part of `seconds` spent on ratings and the other measures."""
    moves_per_second: float | None
    stop_reason: StopReason | None
    """The limit that ended it."""
    latest_game_id: int | None
    """Of the games that it has kept."""
    points: int
    """How many the whole curve has."""
    curve: list[CurvePoint]
    """In lists and events, only the last few points."""


class Match(Job):
    opponent: str
    wins: int
    draws: int
    losses: int
    elo: float | None
    """The agent's lead over the opponent."""
    elo_interval: Interval | None
    verdict: Literal["stronger", "not_stronger"] | None
    """Of the sequential test."""


class Rung(Answer):
    name: str
    description: str
    rating: float
