"""The ladder: fixed opponents, rated once against each other by `benchmarks/ladder.py`."""

import json
from collections.abc import Callable

import sqlalchemy as sa

from app.errors import NotFoundError
from app.evaluation.model import Model
from app.learning.arena import Entrant, material_model
from app.learning.rating import Rung
from app.search.player import Limit
from app.services.versions import Versions
from app.storage import agents
from app.storage.agents import StoredAgent
from app.storage.stock import STOCK_FOLDER, stock_agent

RATINGS_FILE = STOCK_FOLDER / "ladder.json"
_RATINGS: dict[str, float] = json.loads(RATINGS_FILE.read_text("utf-8"))


CAUTION = {"opponent_threatened": 40}
JUDGES: dict[str, tuple[str, Callable[[], Model]]] = {
    "material": ("Counts pieces only", material_model),
    # These two fill the gap between seeing no capture coming and seeing every one.
    "reckless": (
        "Counts pieces, and values a threat as highly as its own safety",
        lambda: material_model().with_weights(CAUTION | {"own_threatened": -40}),
    ),
    "careful": (
        "Counts pieces, and avoids offering them",
        lambda: material_model().with_weights(CAUTION),
    ),
    "club": ("The club as it is shipped", lambda: stock_agent("club").model),
    "champion": ("The champion as it is shipped", lambda: stock_agent("champion").model),
}


def _rung(judge: str, depth: int) -> Rung:
    description, model = JUDGES[judge]
    # No agent's name can hold an @.
    name = f"{judge}@{depth}"
    return Rung(
        name,
        f"{description}, at depth {depth}.",
        _RATINGS[name],
        lambda: Entrant(model(), Limit(depth=depth)),
    )


LADDER = (
    Rung("random", "Moves at random.", _RATINGS["random"], lambda: Entrant(None, Limit(depth=1))),
    _rung("material", 1),
    _rung("reckless", 1),
    _rung("careful", 1),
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
    return Entrant(versions.model(connection, agent_in_place_of_a_rung(connection, name)), limit)


def check_entrants(connection: sa.Connection, *names: str | None) -> None:
    for name in names:
        if name is not None and name not in RUNGS:
            agent_in_place_of_a_rung(connection, name)


def agent_in_place_of_a_rung(connection: sa.Connection, name: str) -> StoredAgent:
    try:
        return agents.named(connection, name)
    except NotFoundError as error:
        raise NotFoundError(f"{error} The rungs are {', '.join(RUNGS)}.", error.code) from error
