"""Work that takes a while: training runs and matches."""

from datetime import datetime
from typing import Any, Literal

from pydantic import ConfigDict, Field

from app.learning.arena import Openings
from app.learning.score import Interval
from app.schemas.agents import PracticeChoices
from app.schemas.common import AgentName, Answer, Paging, Request, Seed
from app.storage.jobs import Status, StoredJob

MAX_RUN_GAMES = 1_000_000_000
MAX_RUN_MINUTES = 7 * 24 * 60
MAX_MATCH_GAMES = 100_000


class NewRun(PracticeChoices):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"agent": "novice", "games": 10_000, "seed": 1}]}
    )

    agent: AgentName
    games: int | None = Field(None, ge=1, le=MAX_RUN_GAMES)
    minutes: float | None = Field(None, gt=0, le=MAX_RUN_MINUTES)
    """With `games` too, the run ends at whichever comes first."""
    seed: Seed | None = None
    experience: Literal["self", "teacher"] | None = None
    """By default `teacher` if there is an opponent, else `self`."""
    opponent: AgentName | None = None
    """The teacher: an agent, or a rung of the ladder."""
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


class CurvePoint(Answer):
    version: int
    games_learned: int
    rating: float | None
    rating_interval: Interval | None
    mean_squared_error: float | None
    """Over the examples since the point before, each measured just before it was learned."""


class Run(Job):
    seed: int
    seconds: float
    curve: list[CurvePoint]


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
