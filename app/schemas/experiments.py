"""Experiments, which compare designs over seeds, and tournaments, which compare agents."""

from typing import Any

from pydantic import ConfigDict, Field

from app.learning.arena import Openings
from app.learning.score import Interval
from app.schemas.agents import AgentSettings
from app.schemas.common import AgentName, Answer, Request, Seed, Weights
from app.schemas.jobs import Job, RunSettings

MAX_ARMS = 12
MAX_SEEDS = 30
MAX_TRIAL_GAMES = 1_000_000
MAX_ENTRANTS = 12


class Arm(Request):
    label: str = Field(min_length=1, max_length=100)
    agent: AgentSettings = Field(default_factory=AgentSettings)
    run: RunSettings = Field(default_factory=RunSettings)


class Sweep(Request):
    setting: str = Field(max_length=100)
    """Any field of `agent` or `run`."""
    values: list[Any] = Field(min_length=1, max_length=MAX_ARMS)


class NewExperiment(Request):
    """Give a `preset`, or `arms`, or a design as `agent` and `run`, perhaps with `vary`."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"vary": {"setting": "lambda", "values": [0, 0.5, 1]}, "seeds": 5}]
        }
    )

    title: str = Field("Experiment", min_length=1, max_length=100)
    preset: str | None = Field(None, max_length=100)
    arms: list[Arm] | None = Field(None, min_length=1, max_length=MAX_ARMS)
    agent: AgentSettings | None = None
    run: RunSettings | None = None
    vary: Sweep | None = None
    games: int = Field(1000, ge=1, le=MAX_TRIAL_GAMES)
    """For each arm on each seed."""
    seeds: int = Field(5, ge=1, le=MAX_SEEDS)
    seed: Seed = Field(1, lt=2**52)
    """The first. The others count on from it, and are the same for every arm."""


class Preset(Answer):
    name: str
    title: str
    lesson: str
    """What to look for."""
    needs: str | None = None
    """What must be done first, if anything."""
    games: int
    seeds: int
    arms: list[dict[str, Any]]


class TrialPoint(Answer):
    games_learned: int
    weights: Weights
    mean_squared_error: float | None
    held_out_error: float
    rating: float | None


class Divergence(Answer):
    game: int
    """Counted from 1."""
    message: str
    weights: Weights
    """At the moment that one passed the limit."""


class Trial(Answer):
    arm: int
    seed: int
    seconds: float
    """Of training alone."""
    points: list[TrialPoint]
    diverged: Divergence | None


class Spread(Answer):
    """Over the seeds, at each of the arm's `games_learned`; null where it was not measured."""

    mean: list[float | None]
    deviation: list[float | None]
    """The sample standard deviation; 0 for one seed."""
    least: list[float | None]
    most: list[float | None]


class ArmResult(Answer):
    label: str
    games_learned: list[int]
    seeds: list[int]
    """How many got that far."""
    seconds: float | None
    """Of training, on average."""
    diverged: list[Divergence]
    mean_squared_error: Spread
    held_out_error: Spread
    rating: Spread
    weights: dict[str, Spread]


class Experiment(Job):
    title: str
    lesson: str | None
    trials: int
    trials_done: int
    arms: list[ArmResult] | None
    """Null in lists and events."""


class NewTournament(Request):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"entrants": ["novice", "club", "material@2"]}]}
    )

    entrants: list[AgentName] = Field(min_length=2, max_length=MAX_ENTRANTS)
    """Agents, or rungs of the ladder."""
    games: int = Field(100, ge=2, le=10_000)
    """For each pairing."""
    depth: int = Field(2, ge=1, le=12)
    openings: Openings = "ballot"
    seed: Seed | None = None


class Placing(Answer):
    name: str
    wins: int
    draws: int
    losses: int
    share: float | None
    """Of the points."""


class Pairing(Placing):
    opponent: str
    elo: float
    elo_interval: Interval


class Tournament(Job):
    standings: list[Placing]
    """Best first."""
    pairings: list[Pairing]
    """Each twice, once from either side."""
