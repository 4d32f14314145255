"""What the lab's charts and pictures are drawn from."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from app.schemas.common import Answer, Request, Version
from app.schemas.jobs import Tally

RECENT_GAMES = 20
Phase = Literal["early", "late", "kings"]


class Detail(Request):
    points: int = Field(400, ge=4, le=5000)
    """At most so many."""
    format: Literal["json", "csv"] = "json"
    """`csv` is never thinned."""


class Span(Detail):
    from_version: Version = 0
    to_version: Version = 2**53 - 1


class PeoplePoint(Answer):
    games: int
    """Finished games against people so far."""
    game_id: int
    version: int | None
    """The one that the game's lesson made."""
    created_at: datetime
    total: Tally
    recent: Tally
    """The last 20 games."""


class SquareValue(Answer):
    square: int
    man: float | None
    """Null on the crowning row."""
    king: float


class SquareValues(Answer):
    """What V gains from one more piece on each square. The mover is shown as Black."""

    version: int
    squares: list[SquareValue]


class Pattern(Answer):
    fen: str
    """The pieces in the window, with the mover as Black."""
    window: list[int]
    """Its eight squares."""
    phase: Phase
    """A pattern of men has a weight for a full board and one for an empty board."""
    weight: float
    change: float


class Patterns(Answer):
    version: int
    since: int
    strongest: list[Pattern]
    most_changed: list[Pattern]
