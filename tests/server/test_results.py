"""Results are added up as games end. They must always be what the games themselves say."""

import random
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import accumulate

import pytest

from app.schemas.agents import NewAgent
from app.services.crownhead import Crownhead
from app.settings import Settings
from app.storage import agents, games, guests
from app.storage.games import StoredGame
from app.storage.ownership import acting_as

AGENTS = ("novice", "club", "brief")
PEOPLE = (None, 1, 2)


@pytest.fixture
def played(crownhead):
    """Pairs of a guest and a game, in the order that the games ended."""
    chance, found = random.Random(1), []
    crownhead.agents.create(NewAgent(name="brief"))
    with crownhead.database.write() as connection:
        guests.set_link(connection, "secret")
        for cookie in "ab":
            guests.insert(connection, cookie, 1)
        for _ in range(400):
            agent, guest = agents.named(connection, chance.choice(AGENTS)), chance.choice(PEOPLE)
            game = StoredGame(
                source=chance.choice(["play"] * 5 + ["exhibition"]),
                agent_id=agent.id,
                agent_name=agent.name,
                version=chance.choice([None] * 5 + [0]),
                color=chance.choice(["black", "white"]),
                level=chance.choice([1, 2]),
                aided=chance.choice([None, False, True]),
            )
            with acting_as(guest):
                game = game.changed(id=games.insert(connection, [game])[0])
            if result := chance.choice(["black", "white", "draw", None]):
                game = games.update(connection, game.changed(result=result, reason="recorded"))
            found.append((guest, game))
    return found


def sign(game):
    return 0 if game.result == "draw" else -1 if game.result == game.color else 1


def check(crownhead, played):
    played = [(who, game) for who, game in played if game.result and game.source == "play"]
    for asker in PEOPLE:
        with acting_as(asker):
            check_standings(crownhead, [game for who, game in played if who == asker])
            seen = [game for who, game in played if asker in (None, who) and game.version is None]
            check_people(crownhead, [game for game in seen if game.agent_name == "novice"])


def check_standings(crownhead, own):
    shown, rated = Counter(), Counter()
    for row in crownhead.records.standings().items:
        rated[row.agent, row.level] = row.rated_games
        for result, count in {-1: row.wins, 0: row.draws, 1: row.losses}.items():
            shown[row.agent, row.level, result] = count
    assert shown == Counter((game.agent_name, game.level, sign(game)) for game in own)
    assert rated == Counter((game.agent_name, game.level) for game in own if not game.aided)
    assert len(rated) == len({(game.agent_name, game.level) for game in own})


def check_people(crownhead, seen):
    points = crownhead.histories.against_people("novice")
    assert [point.game_id for point in points] == [game.id for game in seen]
    for kind, wanted in {"wins": 1, "draws": 0, "losses": -1}.items():
        hits = [int(sign(game) == wanted) for game in seen]
        assert [getattr(point.total, kind) for point in points] == list(accumulate(hits))
        recent = [sum(hits[max(end - 20, 0) : end]) for end in range(1, len(hits) + 1)]
        assert [getattr(point.recent, kind) for point in points] == recent
    thinned = crownhead.histories.against_people("novice", 4)
    assert len(thinned) == min(len(points), 4) and thinned[-1:] == points[-1:]
    assert all(point == points[point.games - 1] for point in thinned)


def test_they_follow_the_deletion_of_games_agents_and_guests(crownhead, played):
    check(crownhead, played)
    crownhead.library.delete([game.id for _, game in played[::3]] * 2)
    del played[::3]
    check(crownhead, played)
    crownhead.agents.delete("brief")
    played = [(who, game) for who, game in played if game.agent_name != "brief"]
    check(crownhead, played)
    with crownhead.database.write() as connection:
        guests.delete(connection, 1)
    check(crownhead, [(who, game) for who, game in played if who != 1])


def test_the_migration_adds_up_the_games_that_are_there(crownhead, played, database_path):
    with closing(sqlite3.connect(database_path)) as connection:
        connection.executescript("""
            DROP TABLE standings; DROP TABLE running_totals;
            DROP INDEX ix_curve_points_shown; DROP INDEX ix_curve_points_waiting;
            ALTER TABLE curve_points DROP level; ALTER TABLE curve_points DROP settled;
            CREATE INDEX ix_curve_points_agent_id ON curve_points (agent_id);
            UPDATE alembic_version SET version_num = '0001';
        """)
    with closing(Crownhead(Settings(db=database_path))) as upgraded:
        check(upgraded, played)
