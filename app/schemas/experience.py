"""Recorded experience: a choice of stored games, and tables of correct moves."""

from datetime import datetime
from typing import Literal

from pydantic import ConfigDict, Field

from app.schemas.agents import NewName
from app.schemas.common import AgentName, Answer, Request, Seed
from app.schemas.games import GameId
from app.storage.games import Source

MAX_LABELLED = 20_000


class StoredGames(Request):
    """Finished games of the library."""

    source: Source = "import"
    """`import` for PDN files, `play` for people's games against agents."""
    player: str | None = Field(None, max_length=200)
    """Only the games of players whose names hold these words."""
    part: Literal["all", "training", "held_out"] = "all"
    """Games whose id divides by 5 are `held_out`, and the rest are `training`."""
    last_id: GameId | None = None
    """Leave out later games. A run sets it as it starts, so that it resumes on the same games."""


class NewMoveTable(Request):
    """Give `stored_games`, `labelled_by`, or both."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"name": "drill", "labelled_by": "champion"}]}
    )

    name: NewName
    stored_games: StoredGames | None = None
    """Where the positions come from. Without, they come from the labelling agent's own play."""
    labelled_by: AgentName | None = None
    """The agent whose search chooses each move. Without, it is the move that was played."""
    depth: int = Field(4, ge=1, le=6)
    """Of that search."""
    rows: int | None = Field(None, ge=1, le=MAX_LABELLED)
    """At most. By default 2,000 when an agent labels them, else 20,000."""
    seed: Seed = 0


class TableName(Request):
    name: NewName


class MoveTable(Answer):
    name: str
    origin: str
    """Where its moves came from, as a sentence."""
    rows: int
    created_at: datetime


class RowProblem(Answer):
    row: int
    """Counted from 1, as a spreadsheet shows it."""
    message: str


class ImportedMoveTable(MoveTable):
    rows_left_out: int
    problems: list[RowProblem]
    """Why, for the first 100 of them."""


class MoveRow(Answer):
    fen: str
    move: str
