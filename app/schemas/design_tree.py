"""The design tree, as it stands for a choice that may be only partly made."""

from typing import Literal

from app.schemas.agents import ShownDesign
from app.schemas.common import Answer, Request


class PartialPath(Request):
    """A branch's name for each choice that has been made."""

    experience: str | None = None
    starts: str | None = None
    target: str | None = None
    representation: str | None = None
    algorithm: str | None = None
    features: str | None = None
    """A set's name, or named features with commas."""


class Branch(Answer):
    name: str
    sentence: str
    refused: str | None
    """Why it cannot go with the other choices made, in the words of the API's own refusal."""


class Choice(Answer):
    name: str
    question: str
    belongs_to: Literal["run", "agent"]
    chosen: str | None
    """The branch that was given, or else the default. Null if none is allowed."""
    branches: list[Branch]


class DesignTree(Answer):
    choices: list[Choice]
    refused: str | None
    """Why the choices made cannot go together."""
    features: list[str] | None
    """The named features that such an agent has. Null if it is refused."""
    defaults: ShownDesign | None
    """The settings that such an agent starts with. Null if it is refused."""
