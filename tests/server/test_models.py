import weakref

import numpy as np
import pytest
import sqlalchemy as sa

from app.errors import UnavailableError
from app.schemas.charts import Span
from app.services import versions
from app.storage import agents, snapshots, stretches
from app.storage.weights import pack
from tests.support import ok, refusal, wait_for


def test_people_who_play_several_versions_of_the_champion_load_each_once(
    client, crownhead, monkeypatch
):
    for bias in (1, 2):
        ok(client.post("/api/agents/champion/weights", json={"weights": {"bias": bias}}))
    choices = [{"agent": "champion", "version": version} for version in (0, 1, None)]
    games = [ok(client.post("/api/games", json=choice), 201) for choice in choices]
    monkeypatch.delattr(snapshots, "load")
    for game in games:
        ok(client.post(f"/api/games/{game['id']}/moves", json={"move": "11-15"}))


def test_an_idle_model_is_let_go(crownhead, monkeypatch):
    monkeypatch.setattr(versions, "IDLE_SECONDS", 0.05)
    with crownhead.database.read() as connection:
        agent = agents.named(connection, "club")
        model = weakref.ref(crownhead.versions.model(connection, agent))
    wait_for(lambda: model() is None, 10)


def test_a_long_history_is_read_from_summaries_that_keep_every_extreme(crownhead):
    chance = np.random.default_rng(0)
    walk = chance.normal(size=(3000, 7)).cumsum(axis=0)
    chain = [snapshots.Snapshot(n, n, "lesson", pack(row), None) for n, row in enumerate(walk)]
    with crownhead.database.write() as connection:
        agent = agents.named(connection, "novice")
        for first in range(1, len(chain), 37):
            snapshots.append(connection, agent, chain[first : first + 37])
        assert 20 <= len(stretches.history(connection, agent, 0, 3000, enough=20)) < 150
    for first, last in [(1, 2999), *np.sort(chance.integers(1, 3000, (20, 2))).tolist()]:
        span = Span(from_version=first, to_version=last, points=10)
        history = crownhead.histories.thinned("novice", span)
        shown, whole = np.array(list(history.weights.values())).T, walk[first : last + 1]
        assert history.versions == sorted(set(history.versions))
        assert (history.versions[0], history.versions[-1]) == (first, last)
        for pick in (np.min, np.max, lambda rows, axis: rows[[0, -1]]):
            assert np.array_equal(pick(shown, axis=0), pick(whole, axis=0))


def under_way(client, agent):
    game = ok(client.post("/api/games", json={"agent": agent, "level": 1, "seed": 1}), 201)
    for _ in range(2):
        move = {"move": game["legal_moves"][0]}
        game = ok(client.post(f"/api/games/{game['id']}/moves", json=move))
    return game


def held_and_stored(crownhead, name):
    with crownhead.database.read() as connection:
        agent = agents.named(connection, name)
        row = snapshots.row_at(connection, agent, agent.version)
        return crownhead.versions.cached(row.id), snapshots.load(connection, agent, row)


@pytest.mark.parametrize(
    "design", [{}, {"features": "patterns"}, {"algorithm": "batch"}, {"representation": "network"}]
)
def test_a_lesson_leaves_in_memory_the_very_weights_that_it_stored(client, crownhead, design):
    ok(client.post("/api/agents", json={"name": "pupil", **design}), 201)
    for version in (1, 2):
        game = ok(client.post(f"/api/games/{under_way(client, 'pupil')['id']}/resign"))
        held, stored = held_and_stored(crownhead, "pupil")
        assert game["lesson_version"] == version
        assert stored.weights.any() and np.array_equal(held.weights, stored.weights)


def test_a_lesson_whose_commit_fails_leaves_nothing_in_memory(client, crownhead):
    game = under_way(client, "novice")

    def fail_if_writing(connection):
        if crownhead.database.is_writing:
            connection.connection.rollback()
            raise UnavailableError("The disk is full.")

    sa.event.listen(crownhead.database.engine, "commit", fail_if_writing)
    refusal(client.post(f"/api/games/{game['id']}/resign"), 503)
    sa.event.remove(crownhead.database.engine, "commit", fail_if_writing)
    ok(client.post("/api/agents/novice/weights", json={"weights": {"bias": 7}}))
    assert ok(client.get("/api/agents/novice/value?fen=B:W21:B1"))["value"] == 7
