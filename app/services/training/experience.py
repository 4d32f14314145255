"""From a run's settings to its games. Runs and experiments share this."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from app.errors import InvalidError
from app.learning.design import Design
from app.learning.experience import Experience, Recorded
from app.learning.imitation import as_episodes
from app.learning.learner import Learner
from app.learning.practice import Practice
from app.learning.training import Training
from app.learning.tree import check_path, completed
from app.schemas.experience import StoredGames
from app.schemas.jobs import RunSettings
from app.search.player import Limit
from app.services.ladder import check_entrants, entrant_named
from app.services.training.stored_games import load_games, pinned
from app.services.versions import Versions
from app.storage import move_tables

Settings = TypeVar("Settings", bound=RunSettings)
Opener = Callable[[Learner, int], Experience]
"""Takes a learner and a seed. It needs no database, and it pickles."""
DEFAULT_TEACHER = "champion"


class Source(NamedTuple):
    """A branch of the choice `experience`."""

    setting: str | None
    """The field of a run that says which teacher, games or table."""
    settle: Callable[[sa.Connection, Any], Any]
    """Checks that field's value, and gives the one to store."""
    load: Callable[[sa.Connection, Versions, Any, Design], Opener]


def _settle_teacher(connection: sa.Connection, name: str | None) -> str:
    check_entrants(connection, name or DEFAULT_TEACHER)
    return name or DEFAULT_TEACHER


def _settle_table(connection: sa.Connection, name: str | None) -> str:
    if name is None:
        raise InvalidError("Give a move_table for experience `moves`.")
    return str(move_tables.named(connection, name).name)


def _against_teacher(
    connection: sa.Connection, versions: Versions, name: str, design: Design
) -> Opener:
    return partial(Practice, teacher=entrant_named(connection, versions, name, Limit(design.depth)))


def _from_games(connection: sa.Connection, _: Versions, choice: StoredGames, _d: Design) -> Opener:
    return partial(Recorded, games=load_games(connection, choice))


def _from_table(connection: sa.Connection, _: Versions, name: str, _d: Design) -> Opener:
    return partial(Recorded, games=as_episodes(move_tables.moves(connection, name)), whole=False)


SOURCES = {
    "self": Source(None, lambda *_: None, lambda *_: Practice),
    "teacher": Source("opponent", _settle_teacher, _against_teacher),
    "games": Source(
        "stored_games", lambda c, games: pinned(c, games or StoredGames()), _from_games
    ),
    "moves": Source("move_table", _settle_table, _from_table),
}


def _path(settings: RunSettings, design: Design) -> dict[str, str]:
    path = design.path | settings.model_dump(include={"experience", "starts"}, exclude_none=True)
    for name, (setting, *_) in SOURCES.items():
        if setting and getattr(settings, setting) and path.setdefault("experience", name) != name:
            raise InvalidError(f"Give {setting} for experience `{name}`, and for no other.")
    check_path(path)
    return completed(path)


def settled(connection: sa.Connection, settings: Settings, design: Design) -> Settings:
    """Checked against the design and the database, and with the defaults written out."""
    settings.applied_to(design)
    name = _path(settings, design)["experience"]
    changes, (setting, settle, _) = {"experience": name}, SOURCES[name]
    if setting:
        changes[setting] = settle(connection, getattr(settings, setting))
    return settings.model_copy(update=changes)


def opener_for(
    connection: sa.Connection, versions: Versions, settings: RunSettings, design: Design
) -> Opener:
    source = SOURCES[_path(settings, design)["experience"]]
    which = source.setting and getattr(settings, source.setting)
    return source.load(connection, versions, which, design)


def training_for(
    connection: sa.Connection,
    versions: Versions,
    settings: RunSettings,
    learner: Learner,
    numbers: range,
    seed: int,
    workers: Executor,
) -> Training:
    experience = opener_for(connection, versions, settings, learner.design)(learner, seed)
    return Training(learner, numbers, seed, workers, experience)
