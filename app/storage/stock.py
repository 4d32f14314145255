"""The agents that come with Crownhead."""

from functools import cache

from app.evaluation.model import Model
from app.learning.design import Design
from app.paths import PACKAGE
from app.storage.agent_file import AgentFile, read_agent_file

DEFAULT_AGENT = "novice"
STOCK_NAMES = (DEFAULT_AGENT, "club", "champion")
STOCK_FOLDER = PACKAGE / "stock"


@cache
def stock_agent(name: str) -> AgentFile:
    if name == DEFAULT_AGENT:
        description = "The chapter's learner. It starts out knowing nothing."
        return AgentFile(name, description, Model.blank("textbook"), Design(), 0)
    return read_agent_file((STOCK_FOLDER / f"{name}.crownhead").read_bytes())
