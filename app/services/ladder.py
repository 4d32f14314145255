"""The ladder: fixed opponents, rated once against each other by `benchmarks/ladder.py`."""

import json

import sqlalchemy as sa

from app.learning.arena import Entrant, material_model
from app.learning.rating import Rung
from app.search.player import Limit
from app.services.versions import Versions
from app.storage import agents
from app.storage.stock import STOCK_FOLDER, stock_agent

RATINGS_FILE = STOCK_FOLDER / "ladder.json"
_RATINGS: dict[str, float] = json.loads(RATINGS_FILE.read_text("utf-8"))


def _rung(source: str, depth: int) -> Rung:
    def entrant() -> Entrant:
        model = material_model() if source == "material" else stock_agent(source).model
        return Entrant(model, Limit(depth=depth))

    # No agent's name can hold an @.
    name = f"{source}@{depth}"
    judge = "Counts pieces only" if source == "material" else f"The {source} as it is shipped"
    return Rung(name, f"{judge}, at depth {depth}.", _RATINGS[name], entrant)


LADDER = (
    Rung("random", "Moves at random.", _RATINGS["random"], lambda: Entrant(None, Limit(depth=1))),
    _rung("material", 1),
    _rung("material", 2),
    _rung("material", 4),
    _rung("club", 2),
    _rung("champion", 2),
    _rung("champion", 4),
)
RUNGS = {rung.name: rung for rung in LADDER}


def entrant_named(
    connection: sa.Connection, versions: Versions, name: str, limit: Limit
) -> Entrant:
    """A rung, or an agent as it now stands, searching within the limit."""
    if name in RUNGS:
        return RUNGS[name].entrant()
    return Entrant(versions.model(connection, agents.named(connection, name)), limit)


def check_entrants(connection: sa.Connection, *names: str | None) -> None:
    for name in names:
        if name is not None and name not in RUNGS:
            agents.named(connection, name)
