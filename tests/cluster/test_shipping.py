import pickle

import numpy as np

from app.learning.blueprint import new_agent
from app.learning.episodes import Batch
from app.learning.learner import Learner
from app.learning.packing import pack, unpack
from app.learning.practice import Practice
from app.services.cluster import worker
from app.services.cluster.shipments import Shipments


def test_packed_games_come_back_whole_from_a_quarter_of_the_bytes():
    games = Batch.joined(Practice(Learner(*new_agent("patterns"), 0), 1).play(range(100)))
    sent = pickle.dumps(pack(games))
    back = unpack(pickle.loads(sent))
    assert len(sent) < games.plies.nbytes / 4
    assert back.episodes.tolist() == games.episodes.tolist()
    for field in games.plies.dtype.names:
        np.testing.assert_array_equal(back.plies[field], games.plies[field])


def test_an_array_is_sent_once_then_as_changes_and_dropped_with_its_owner():
    shipments, array = Shipments(), np.arange(10_000.0)

    def deliver(load, changes):
        return worker.receive("test", changes, load.needs, shipments.alive)

    def performed(load):
        task = worker.Task(worker.version(), "test", load.needs, load.calls[0])
        result = worker.perform(pickle.dumps(task))
        return result and pickle.loads(result)

    load = shipments.load([(np.copy, [array])] * 3)
    assert len(load.changes) == 1 and len(load.calls[0]) < 500
    assert deliver(load, load.changes) == [] and not shipments.load([array]).changes

    array[:2] = -0.0, np.nan
    load = shipments.load([(np.copy, [array])])
    assert load.changes[0].indexes.tolist() == [0, 1] and performed(load) is None
    array[5] = 1
    load = shipments.load([(np.copy, [array])])
    lacking = deliver(load, load.changes)
    assert lacking and deliver(load, shipments.whole(set(lacking))) == []
    assert performed(load).tobytes() == array.tobytes()

    del array, load
    assert not shipments.alive
    worker.forget("test")
