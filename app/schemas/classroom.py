"""The classroom link, and who is asking."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from app.schemas.common import Answer, Request


class Guest(Answer):
    id: int
    admitted: bool
    """False until a guest from before the present link has opened it."""
    agents: list[str]
    games: int
    jobs: int
    created_at: datetime


class Classroom(Answer):
    link: str | None
    """Null while the classroom is closed."""
    guests: list[Guest]


class Invitation(Request):
    secret: str = Field(max_length=200)
    """What follows `#class=` in the link."""


class Session(Answer):
    role: Literal["local", "owner", "guest"]
    """`local` on loopback, where there is no token; `owner` for the token's holder."""
    guest: int | None = None
    agents: list[str] = Field(default_factory=list)
    """A guest's own, oldest first."""
    unfinished_game: int | None = None
    """The newest that the asker began against an agent which still exists."""
