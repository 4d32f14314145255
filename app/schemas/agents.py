"""Agents, their snapshots, and what they make of a position."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Annotated, Self

from pydantic import ConfigDict, Field

from app.evaluation.model import Model
from app.learning.blueprint import new_agent
from app.learning.design import AGENT_CHOICES, Critic, Design
from app.learning.methods import method_of
from app.rules.move import Color
from app.schemas.common import Answer, Request, Version, Weights
from app.storage.agents import StoredAgent
from app.storage.snapshots import Cause

NewName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
Description = Annotated[str, Field(max_length=1000)]


class PracticeChoices(Request):
    """Whatever is left out keeps the feature set's default or, in a run, the agent's."""

    depth: int | None = None
    """Of the search in self-play, and of a teacher that is not a rung; 1-12."""
    starts: str | None = None
    exploration: float | None = None
    """The chance that a move is random."""
    agree_draws: bool | None = None
    round_size: int | None = None
    """Games played on fixed weights before they are learned."""

    def applied_to(self, design: Design) -> Design:
        return replace(design, **self.model_dump(include=set(asdict(design)), exclude_none=True))


class DesignChoices(PracticeChoices):
    learning_rate: float | None = Field(None, gt=0)
    normalize: bool | None = None
    lambda_: float | None = Field(None, alias="lambda")
    critic: Critic | None = None
    discount: float | None = None
    rate_halves_after: int | None = None
    window: int | None = None
    """For `batch` and `linear_programming`: how many of the latest examples they fit."""
    refit_every: int | None = None
    """And how many games of a run pass between fits."""


class AgentSettings(DesignChoices):
    """All that makes a new agent, but its name."""

    features: str | Annotated[list[str], Field(max_length=100)] | None = None
    """A set's name, or a list of named features. The bias is always there. By default
    `textbook`, but `classic` for the target `move`, and four of `classic` for rules."""
    weights: Weights = Field(default_factory=dict)
    """First weights. The others are zero."""
    target: str | None = None
    """This and the next two name branches of `GET /api/design-tree`. By default `value`."""
    representation: str | None = None
    """By default `linear`."""
    algorithm: str | None = None
    """By default `lms`, or `batch` for rules."""

    def build(self) -> tuple[Model, Design]:
        path = self.model_dump(include=set(AGENT_CHOICES), exclude_none=True)
        model, design = new_agent(self.features, **path)
        return model.with_weights(self.weights), self.applied_to(design)


class NewAgent(AgentSettings):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"name": "pupil", "features": "textbook", "lambda": 0.5}]}
    )

    name: NewName
    """1-40 letters, digits, `-` or `_`."""
    description: Description = ""


class AgentChange(DesignChoices):
    description: Description | None = None
    frozen: bool | None = None
    """A frozen agent plays, but nothing changes its weights."""


class Fork(DesignChoices):
    name: NewName
    description: Description | None = None
    version: Version | None = None
    """By default the latest."""


class Restore(Request):
    version: Version


class WeightEdit(Request):
    weights: Weights = Field(min_length=1)
    """The others stay as they are."""
    version: Version | None = None
    """The one that the caller has seen. If the agent has moved on, the answer is 409."""


class ImportName(Request):
    name: NewName | None = None
    """By default the name in the file."""


class ShownDesign(Answer):
    learning_rate: float
    normalize: bool
    lambda_: float = Field(alias="lambda")
    critic: Critic
    discount: float
    rate_halves_after: int
    depth: int
    starts: str
    exploration: float
    agree_draws: bool
    round_size: int
    target: str
    representation: str
    algorithm: str
    window: int
    refit_every: int


class Agent(ShownDesign):
    name: str
    description: str
    version: int
    games_learned: int
    weights: Weights
    """Named features only."""
    features: str
    """The name of the feature set."""
    has_tables: bool
    """Whether it has pattern tables."""
    weighs_features: bool
    """If not, `weights` only names its features: they are all 0, and cannot be set."""
    looks_ahead: bool
    """If not, it plays at one ply whatever the level or depth."""
    not_inspectable: str | None
    """Why its lessons cannot be stepped through, if they cannot."""
    stock: bool
    frozen: bool
    created_at: datetime

    @classmethod
    def of(cls, agent: StoredAgent, weights: Weights) -> Self:
        extra: dict[str, object] = {"weights": weights, "features": agent.feature_set.name}
        extra["has_tables"] = agent.feature_set.has_tables
        extra["weighs_features"] = agent.feature_set.representation.weighs_features
        extra["looks_ahead"] = agent.feature_set.looks_ahead
        extra["not_inspectable"] = method_of(agent.design).no_steps
        return cls.model_validate(vars(agent) | vars(agent.design) | extra)


class AgentDeleted(Answer):
    name: str


class Snapshot(Answer):
    version: int
    games_learned: int
    cause: Cause
    weights: Weights


class History(Answer):
    """Columns of equal length."""

    versions: list[int]
    games_learned: list[int]
    weights: dict[str, list[float]]


class Term(Answer):
    name: str
    weight: float
    feature: float
    product: float
    squares: list[int]
    """Those that the feature counts."""


class Valuation(Answer):
    value: float
    """V(b), as the side to move sees it."""
    turn: Color
    terms: list[Term]
    tables: float
    """The part of the value that comes from weights with no name."""


class Feature(Answer):
    name: str
    meaning: str


class FeatureSet(Answer):
    name: str
    description: str
    features: list[Feature]
    optional_features: list[Feature]
    """These too can be named in a list of features, but are not in the set by default."""
    choosable: bool
    """Whether an agent can have just some of its features."""
    has_tables: bool
    defaults: ShownDesign


class DesignOptions(Answer):
    ranges: dict[str, tuple[float, float]]
    starts: list[str]
    critics: list[str]
