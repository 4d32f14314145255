"""What a guest's request must meet. Each check raises a refusal, or returns nothing.

Look-ups here, as everywhere in a guest's request, find only what that guest can see.
"""

import json
from dataclasses import dataclass
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic import BaseModel, ValidationError

from app.errors import ForbiddenError, InvalidError, NotFoundError
from app.evaluation.model import Model
from app.schemas.agents import AgentChange, Fork, NewAgent
from app.schemas.analysis import AnalysisRequest, LiveRequest
from app.schemas.common import describe_faults
from app.schemas.experience import NewMoveTable
from app.schemas.experiments import Arm, NewExperiment, NewTournament
from app.schemas.games import NewGame
from app.schemas.jobs import NewMatch, NewRun
from app.schemas.library import Selection
from app.services.comparing.experiments import as_arms
from app.storage import agents, games, guests, move_tables, ownership
from app.storage.agent_file import read_agent_file
from app.storage.ownership import over_cap
from app.storage.rows import LARGEST_ID
from app.storage.tables.agents import agents as agents_table
from app.storage.tables.games import games as games_table
from app.storage.tables.jobs import jobs as jobs_table
from app.storage.tables.move_tables import move_tables as move_tables_table

Body = TypeVar("Body", bound=BaseModel)

MOST_WEIGHTS = 20_000
MOST_PRACTICE_GAMES = 30_000
MOST_NOTES_BYTES = 50_000
PRACTICE = {"depth": 6, "round_size": 256}
RUN = PRACTICE | {"games": 100_000, "minutes": 30}
LONGEST_KEPT_RUN = 5000
MATCH = {"games": 2000, "depth": 6, "nodes": 20_000}
TOURNAMENT = {"games": 500, "depth": 6}
MOST_EXPERIMENT_GAMES = 200_000
SEARCH = {"depth": 14, "nodes": 5_000_000, "time_ms": 3000}
LIVE_SEARCH = {"seconds": 60}
LABELLING = {"rows": 5000, "depth": 4}


@dataclass
class Asked:
    connection: sa.Connection
    guest: int
    path: dict[str, str]
    body: bytes
    """A check may replace it with other JSON."""

    def parsed(self, schema: type[Body]) -> Body:
        """As the route will read it."""
        try:
            fields = json.loads(self.body) if self.body else None
        except (ValueError, RecursionError) as error:
            raise InvalidError("The body is not valid JSON.") from error
        try:
            return schema.model_validate({} if fields is None else fields)
        except ValidationError as error:
            raise InvalidError(describe_faults(error.errors())) from error

    def id_in_path(self, name: str) -> int:
        text = self.path[name]
        if text.isascii() and text.isdigit() and len(text) < len(str(LARGEST_ID)):
            return int(text)
        raise NotFoundError("There is nothing at this address.")

    def owns(self, table: sa.Table, row_id: int) -> bool:
        return ownership.guest_of(self.connection, table, row_id) == self.guest


def _shared(sentence: str) -> ForbiddenError:
    return ForbiddenError(sentence, "owner_only")


def _within(caps: dict[str, int], request: Any) -> None:
    for field, most in caps.items():
        if (getattr(request, field) or 0) > most:
            raise over_cap(f"For a guest, `{field}` can be at most {most:,} here.")


def _small(model: Model) -> None:
    if model.weights.size > MOST_WEIGHTS:
        raise over_cap(
            f"A guest's agent can have {MOST_WEIGHTS:,} weights, and this one would have "
            f"{model.weights.size:,}. Choose named features, not patterns or a table."
        )


def _own_agent_named(asked: Asked, name: str) -> None:
    if not asked.owns(agents_table, agents.named(asked.connection, name).id):
        raise _shared(f"{name} is shared, so only the teacher can change it. Use one of your own.")


def own_agent(asked: Asked) -> None:
    _own_agent_named(asked, asked.path["name"])


def seen_game(asked: Asked) -> None:
    games.with_id(asked.connection, asked.id_in_path("game_id"))


def own_game(asked: Asked) -> None:
    if not asked.owns(games_table, asked.id_in_path("game_id")):
        seen_game(asked)
        raise _shared("A guest can watch a practice game, but not change or delete it.")


def own_games(asked: Asked) -> None:
    own = set(asked.connection.scalars(ownership.ids_of(asked.guest, games_table)))
    if not own.issuperset(asked.parsed(Selection).ids):
        raise _shared("A guest can delete only games that they have played or saved.")


def own_job(asked: Asked) -> None:
    """The route answers for a job that cannot be seen, as it does for one that never was."""
    job_id = asked.id_in_path("job_id")
    if not (
        asked.owns(jobs_table, job_id) or ownership.hides(asked.connection, jobs_table, job_id)
    ):
        raise _shared("This run is the teacher's. You can watch it, but not control it.")


def own_move_table(asked: Asked) -> None:
    table = move_tables.named(asked.connection, asked.path["name"])
    if not asked.owns(move_tables_table, table.id):
        raise _shared(f"{table.name} is shared, so only the teacher can delete it.")


def new_game(asked: Asked) -> None:
    game = asked.parsed(NewGame)
    if game.mode != "play" or asked.owns(
        agents_table, agents.named(asked.connection, game.agent).id
    ):
        return
    if game.learn:
        raise _shared(
            f"{game.agent} is shared, so it does not learn from guests. Play one of your own."
        )
    asked.body = game.model_copy(update={"learn": False}).model_dump_json().encode()


def new_agent(asked: Asked) -> None:
    agent = asked.parsed(NewAgent)
    _within(PRACTICE, agent)
    _small(agent.build()[0])


def agent_file(asked: Asked) -> None:
    file = read_agent_file(asked.body)
    _within(PRACTICE, file.design)
    _small(file.model)


def fork(asked: Asked) -> None:
    parent = agents.named(asked.connection, asked.path["name"])
    _small(Model.of_zeros(parent.feature_set, parent.feature_names))
    _within(PRACTICE, asked.parsed(Fork).applied_to(parent.design))


def agent_change(asked: Asked) -> None:
    own_agent(asked)
    _within(PRACTICE, asked.parsed(AgentChange))


def new_run(asked: Asked) -> None:
    run = asked.parsed(NewRun)
    _own_agent_named(asked, run.agent)
    _within(RUN, run)
    if run.keep_all_games and (run.games or LARGEST_ID) > LONGEST_KEPT_RUN:
        raise over_cap(f"A guest's run can keep every game of {LONGEST_KEPT_RUN:,} at most.")
    _room_for_practice(asked)


def more_of_a_run(asked: Asked) -> None:
    own_job(asked)
    _room_for_practice(asked)


def _room_for_practice(asked: Asked) -> None:
    if guests.practice_games(asked.connection, asked.guest) >= MOST_PRACTICE_GAMES:
        raise over_cap(
            f"A guest's agents can keep {MOST_PRACTICE_GAMES:,} practice games. "
            "Delete an agent, and its games go with it."
        )


def new_match(asked: Asked) -> None:
    _within(MATCH, asked.parsed(NewMatch))


def new_tournament(asked: Asked) -> None:
    _within(TOURNAMENT, asked.parsed(NewTournament))


def new_experiment(asked: Asked) -> None:
    plan = as_arms(asked.parsed(NewExperiment))
    if (total := len(plan["arms"]) * plan["seeds"] * plan["games"]) > MOST_EXPERIMENT_GAMES:
        raise over_cap(
            f"A guest's experiment can play {MOST_EXPERIMENT_GAMES:,} games over all its arms and "
            f"seeds, and this one would play {total:,}."
        )
    for arm in map(Arm.model_validate, plan["arms"]):
        model, design = arm.agent.build()
        _small(model)
        _within(PRACTICE, arm.run.applied_to(design))


def new_move_table(asked: Asked) -> None:
    _within(LABELLING, asked.parsed(NewMoveTable))


def search(asked: Asked) -> None:
    _within(SEARCH, asked.parsed(AnalysisRequest))


def live_search(asked: Asked) -> None:
    _within(LIVE_SEARCH, asked.parsed(LiveRequest))


def short_notes(asked: Asked) -> None:
    if len(asked.body) > MOST_NOTES_BYTES:
        raise over_cap(f"A guest's saved analysis can take {MOST_NOTES_BYTES // 1000} kB at most.")
