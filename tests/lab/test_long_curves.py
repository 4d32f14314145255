import random

import pytest

from app.storage import agents, curves, jobs
from app.storage.curves import CurvePoint
from tests.support import ok

POINTS = 5003


@pytest.fixture
def curve(crownhead):
    chance = random.Random(0)
    points = [
        CurvePoint(n, n, chance.random(), chance.random(), chance.random() if n % 3 else None, 0, 1)
        for n in range(POINTS)
    ]
    for at, spike in {
        700: {"mean_squared_error": 9},
        1801: {"rating": -9},
        1802: {"rating": 9},
        POINTS - 2: {"held_out_error": 9},
    }.items():
        points[at] = points[at]._replace(**spike)
    with crownhead.database.write() as connection:
        agent = agents.named(connection, "novice")
        job = jobs.insert(connection, "run", agent, {}, {}, "")
        for first in range(0, POINTS, 7):
            curves.add(connection, job, points[first : first + 7])
    return points


def test_a_long_curve_keeps_its_ends_and_spikes_and_reads_little_else(client, crownhead, curve):
    def versions(**query):
        items = ok(client.get("/api/agents/novice/curve", params=query))["items"]
        return [point["version"] for point in items]

    for points in (6, 40, 400):
        shown = versions(points=points)
        assert len(shown) <= points and shown == sorted(shown)
        assert {0, 700, 1801, 1802, POINTS - 2, POINTS - 1} <= set(shown)
    assert {601, 700, 1801, 1802, 1999} <= set(
        versions(from_version=601, to_version=1999, points=30)
    )
    assert versions(from_version=1000, to_version=1099) == list(range(1000, 1100))
    assert client.get("/api/agents/novice/curve?format=csv").text.count("\n") == POINTS + 1
    with crownhead.database.read() as connection:
        assert 100 <= len(curves.of_agent(connection, 1, 0, POINTS, enough=100)) <= 400
