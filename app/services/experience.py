"""From a run's settings to its games. Runs and experiments share this."""

from concurrent.futures import Executor

import sqlalchemy as sa

from app.errors import InvalidError
from app.learning.design import Design
from app.learning.learner import Learner
from app.learning.training import Training
from app.schemas.jobs import RunSettings
from app.search.player import Limit, Player
from app.services.ladder import check_entrants, entrant_named
from app.services.versions import Versions


def check_experience(connection: sa.Connection, settings: RunSettings, design: Design) -> None:
    if settings.experience and (settings.experience == "teacher") != bool(settings.opponent):
        raise InvalidError("Give an opponent for experience `teacher`, and for no other.")
    check_entrants(connection, settings.opponent)
    settings.applied_to(design)


def training_for(
    connection: sa.Connection,
    versions: Versions,
    settings: RunSettings,
    learner: Learner,
    numbers: range,
    seed: int,
    workers: Executor,
) -> Training:
    teacher = None
    if settings.opponent is not None:
        limit = Limit(learner.design.depth)
        teacher = Player(*entrant_named(connection, versions, settings.opponent, limit))
    return Training(learner, numbers, seed, workers, teacher)
