"""Models with tables, which are stored as differences."""

import numpy as np
import sqlalchemy as sa

from app.evaluation.model import Model
from app.storage import agents, snapshots
from app.storage.snapshots import Snapshot
from tests.lab.helpers import create, train


def test_differences_load_exactly_through_replacements_and_new_bases(
    client, crownhead, monkeypatch
):
    monkeypatch.setattr(snapshots, "SHORTEST_CHAIN_BYTES", 0)
    create(client, "big", features="patterns")
    model, chance = Model.blank("patterns"), np.random.default_rng(0)
    wanted = {}
    with crownhead.database.write() as connection:
        for version in range(1, 21):
            previous, model = model, model.copy()
            places = chance.integers(model.named_size, 400, 60)
            model.weights[places] = chance.choice([0, 1.5, chance.random()], 60)
            new = Snapshot.of(model, previous, version, version, "run")
            provisional = version % 5 in (1, 2, 4)
            agent = agents.named(connection, "big")
            snapshots.append(connection, agent, [new._replace(provisional=provisional)])
            if not provisional:
                wanted[version] = model.weights[:400].copy()
        rows, _ = snapshots.page(connection, agent, 100, 0)
        assert [row.version for row in rows] == list(wanted)
        assert 1 < len({row.base_version for row in rows}) < len(rows)
        for row in rows:
            assert (
                snapshots.load(connection, agent, row).weights[:400] == wanted[row.version]
            ).all()


def test_a_short_run_on_the_champion_stores_under_50_kb_a_game(client, crownhead):
    assert train(client, "champion", 8)["status"] == "done"
    column = snapshots.column
    query = sa.select(sa.func.length(column.tables)).where(column.cause == "run")
    with crownhead.database.read() as connection:
        sizes = connection.scalars(query).all()
    assert len(sizes) == 8
    assert 0 < sum(sizes) < 8 * 50_000
