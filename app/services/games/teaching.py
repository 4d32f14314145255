"""The lesson that follows a finished game."""

import threading
from contextlib import ExitStack
from typing import NamedTuple
from weakref import WeakValueDictionary

import sqlalchemy as sa

from app.evaluation.model import Model
from app.haste import in_haste, take_time
from app.learning.judgement import why_no_lesson
from app.learning.learner import DivergedError, Learner, Lesson
from app.learning.tree import missing_library
from app.rules.game import Game
from app.services.versions import Versions
from app.services.warm_up import is_warmed_up
from app.storage import agents, games, lessons, snapshots
from app.storage.agents import StoredAgent
from app.storage.database import Database
from app.storage.games import StoredGame
from app.storage.lessons import StoredLesson
from app.storage.snapshots import Snapshot

LONGEST_WAIT_SECONDS = 5
_turns: WeakValueDictionary[int | None, threading.Lock] = WeakValueDictionary()
"""By agent. Of two lessons learned side by side, one would have to be learned again."""


class _Learned(NamedTuple):
    onto_revision: int
    model: Model
    lesson: Lesson
    snapshot: Snapshot


def finish_game(database: Database, versions: Versions, ended: StoredGame) -> StoredGame:
    """Store the game's end, its lesson and the new snapshot, all or none."""
    with ExitStack() as until_committed:
        if ended.learn and not in_haste.get():
            turn = _turns.setdefault(ended.agent_id, threading.Lock())
            if turn.acquire(timeout=LONGEST_WAIT_SECONDS):
                until_committed.callback(turn.release)
        # Learning first, outside the transaction, keeps other writers from waiting for it.
        with database.read() as connection:
            learned = _learn(connection, versions, ended, None)
        with database.write() as connection:
            learned = _learn(connection, versions, ended, learned)
            if isinstance(learned, str):
                return games.update(connection, ended.changed(not_learned=learned))
            agent, version = agents.with_id(connection, ended.agent_id), learned.snapshot.version
            saved = games.update(connection, ended.changed(lesson_version=version))
            snapshot_id = snapshots.append(connection, agent, [learned.snapshot])
            lessons.insert(connection, [StoredLesson(saved.id, agent.id, version, learned.lesson)])
            until_committed.enter_context(versions.arriving(snapshot_id, learned.model))
    return saved


def _learn(
    connection: sa.Connection, versions: Versions, ended: StoredGame, earlier: _Learned | str | None
) -> _Learned | str:
    """The lesson on the agent as it now stands, or why there is none."""
    assert ended.outcome is not None
    if ended.source != "play":
        return "Only a game between a person and an agent teaches."
    if not ended.learn:
        return "Learning was off for this game."
    if games.with_id(connection, ended.id).agent_id is None:
        return "The agent has been deleted."
    agent = agents.with_id(connection, ended.agent_id)
    if agent.frozen:
        return f"{agent.name} is frozen, so it learns nothing."
    if isinstance(earlier, _Learned) and earlier.onto_revision == agent.revision:
        return earlier
    given = ended.given_plies or 0
    played = Game(ended.game.position_at(given), ended.game.moves[given:]) if given else ended.game
    if reason := why_no_lesson(played, ended.outcome) or missing_library(agent.design.path):
        return reason
    if agent.design.target == "move" and ended.person and ended.outcome.sign_for(ended.person) < 0:
        return f"{agent.name} learns from the moves of a person who wins or draws, and it won."
    if not _learns_quickly(agent):
        take_time()
    before = versions.model(connection, agent)
    learner = Learner(before, agent.design, agent.games_learned)
    try:
        lesson = learner.learn_game(ended.game, ended.outcome, ended.seed, ended.person)
    except DivergedError as error:
        return str(error)
    snapshot = Snapshot.of(
        learner.model, before, agent.version + 1, agent.games_learned + 1, "lesson"
    )
    return _Learned(agent.revision, learner.model, lesson, snapshot)


def _learns_quickly(agent: StoredAgent) -> bool:
    """As the chapter's agent does: with no tables, no search and no fit of many games."""
    design, features = agent.design, agent.feature_set
    is_plain = (design.target, design.algorithm, design.critic) == ("value", "lms", "successor")
    return is_plain and is_warmed_up(features) and not features.has_unnamed
