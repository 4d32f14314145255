"""Against a real scheduler and worker processes, on loopback."""

import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from app.errors import CrownheadError
from app.learning import practice
from app.learning.blueprint import new_agent
from app.learning.learner import Learner
from app.learning.training import Training
from app.learning.workers import ClusterError
from app.schemas.agents import NewAgent
from app.schemas.experiments import NewExperiment, NewTournament
from app.schemas.jobs import NewMatch, NewRun
from app.services.cluster import connection
from app.services.cluster.executor import Cluster
from app.services.cluster.shipments import Shipments
from app.services.crownhead import Crownhead
from app.settings import Settings
from app.storage import agents
from benchmarks.loopback_cluster import LoopbackCluster
from tests.support import ROOT, copy_database, run_command, start_command, wait_for


@pytest.fixture(scope="module")
def machines(stocked_database):
    with closing(LoopbackCluster(2)) as machines:
        yield machines


@pytest.fixture(scope="module")
def clustered(machines, stocked_database, tmp_path_factory):
    path = copy_database(stocked_database, tmp_path_factory.mktemp("clustered"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(connection, "FIRST_WORKER_SECONDS", 120)
        services = Crownhead(Settings(db=path, cluster=machines.address))
    with closing(services):
        wait_for(lambda: services.workers.threads == 2)
        yield services


@pytest.fixture
def dead_address():
    """A port of our own, on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"tcp://127.0.0.1:{held.getsockname()[1]}"


def at_rest(services, job):
    wait_for(lambda: services.jobs.get(job.kind, job.id, False).status not in ("queued", "running"))
    return services.jobs.get(job.kind, job.id)


def finished(services, job):
    job = at_rest(services, job)
    assert job.status == "done", job.error
    return job


def weights_of(services, name):
    with services.database.read() as reading:
        return services.versions.model(reading, agents.named(reading, name)).weights.tobytes()


def patterns_training(workers, rounds):
    model, design = new_agent("patterns")
    return Training(Learner(model, design, 0), range(rounds * design.round_size), 1, workers)


def alive(machines):
    return [worker for worker in machines.workers if worker.poll() is None]


def test_every_listener_is_on_loopback(machines, clustered):
    for process in (machines.scheduler, *alive(machines)):
        sockets = psutil.Process(process.pid).net_connections()
        assert {one.laddr.ip for one in sockets if one.status == "LISTEN"} == {"127.0.0.1"}


@pytest.mark.parametrize(
    ("agent", "run"),
    [
        ({"features": "classic"}, {}),
        ({"features": "classic"}, {"opponent": "club", "starts": "unplayed_move"}),
        ({"representation": "network"}, {"round_size": 8}),
    ],
)
def test_a_run_learns_the_same_weights(crownhead, clustered, agent, run, monkeypatch):
    monkeypatch.setattr(practice, "LEAST_REMOTE_WORK", 0)
    name = f"pupil{len(run)}"
    for services in (crownhead, clustered):
        services.agents.create(NewAgent(name=name, **agent))
        request = NewRun(agent=name, games=100, seed=3, pause_after=40, **run)
        job = at_rest(services, services.runs.start(request))
        finished(services, services.jobs.resume("run", job.id))
    assert weights_of(clustered, name) == weights_of(crownhead, name)


@pytest.mark.parametrize(("features", "is_sent"), [("classic", False), ("patterns", True)])
def test_a_round_is_sent_only_if_that_pays_and_without_the_visits(
    clustered, monkeypatch, features, is_sent
):
    loads, load = [], Shipments.load
    monkeypatch.setattr(Shipments, "load", lambda *given: loads.append(load(*given)) or loads[-1])
    model, design = new_agent(features)
    Training(Learner(model, design, 0), range(256), 1, clustered.workers).advance(1)
    assert bool(loads) == is_sent
    for sent in loads:
        assert max(map(len, sent.arrays)) == model.feature_set.layout.visits


def test_tables_travel_as_changes_and_survive_a_killed_worker_and_a_new_one(
    machines, clustered, monkeypatch
):
    wholes, whole = [], Shipments.whole
    monkeypatch.setattr(Shipments, "whole", lambda *given: wholes.append(1) or whole(*given))
    perform = connection.Connection.perform

    def kill_with_tasks_in_hand(self, tasks):
        victim = alive(machines)[0]
        victim.send_signal(signal.SIGSTOP)
        futures = perform(self, tasks)
        wait_for(lambda: any(future.done() for future in futures))
        assert not all(future.done() for future in futures)
        victim.kill()
        victim.wait()
        return futures

    remote = patterns_training(clustered.workers, 6)
    for _ in range(2):
        remote.advance(256)
    with monkeypatch.context() as patch:
        patch.setattr(connection.Connection, "perform", kill_with_tasks_in_hand)
        remote.advance(256)
    wait_for(lambda: clustered.workers.threads == 1)
    remote.advance(256)
    assert not wholes
    machines.add_worker()
    wait_for(lambda: clustered.workers.threads == 2)
    for _ in range(2):
        remote.advance(256)
    assert len(wholes) == 1 and remote.finished

    with ThreadPoolExecutor(2) as threads:
        local = patterns_training(threads, 6)
        while not local.finished:
            local.advance(256)
    assert remote.learner.model.weights.tobytes() == local.learner.model.weights.tobytes()


def test_a_worker_that_lacks_the_weights_is_supplied_and_asked_again(clustered):
    weights = new_agent("patterns")[0].weights[:1000] + 1
    assert clustered.workers.submit(sum, weights).result() == 1000
    line = clustered.workers._line.latest
    line.ask_workers(lambda: False, connection.worker.forget, line.name)
    assert list(clustered.workers.map(sum, [weights] * 4)) == [1000] * 4


def test_matches_tournaments_and_experiments_give_the_same_figures(crownhead, clustered):
    def figures(services):
        match = NewMatch(agent="club", opponent="material@2", games=401, seed=2)
        tournament = NewTournament(entrants=["club", "novice", "random"], games=20, seed=2)
        vary = {"setting": "round_size", "values": [1, 4]}
        experiment = NewExperiment(vary=vary, games=20, seeds=2)
        played = finished(services, services.matches.start(match))
        table = finished(services, services.tournaments.start(tournament))
        arms = finished(services, services.experiments.start(experiment)).arms
        assert played.games_done == 401 and arms[1].seeds[-1] == 2
        results = played.wins, played.draws, played.losses, played.elo_interval
        return results, table.pairings, [arm.model_dump(exclude={"seconds"}) for arm in arms]

    assert figures(clustered) == figures(crownhead)


def test_a_stopped_experiment_frees_the_workers(clustered):
    job = clustered.experiments.start(NewExperiment(agent={"features": "classic"}, games=100_000))
    client = clustered.workers._line.latest.client

    def busy():
        return sum(client.run(lambda dask_worker: dask_worker.state.executing_count).values())

    wait_for(busy)
    assert clustered.jobs.halt("experiment", job.id, "stopped").status == "stopped"
    wait_for(lambda: not busy(), 10)


def test_ctrl_c_keeps_the_work_though_the_workers_are_frozen(machines, clustered, crownhead):
    crownhead.agents.create(NewAgent(name="pupil", features="classic", depth=4))
    arguments = "train", "pupil", "--games", 10**6, "--db", crownhead.database.path
    command = start_command(*arguments, CROWNHEAD_CLUSTER=machines.address)
    try:
        wait_for(lambda: crownhead.agents.get("pupil").version > 32)
        for worker in alive(machines):
            worker.send_signal(signal.SIGSTOP)
        time.sleep(0.5)
        stalled_at = crownhead.agents.get("pupil").version
        command.send_signal(signal.SIGINT)
        out, err = command.communicate(timeout=8)
    finally:
        command.kill()
        for worker in alive(machines):
            worker.send_signal(signal.SIGCONT)
    assert "Stopped early" in out and "Traceback" not in err, err
    assert stalled_at <= crownhead.agents.get("pupil").version <= stalled_at + 1000


def test_other_code_no_workers_and_a_lost_scheduler_each_get_a_sentence(
    database_path, tmp_path, monkeypatch
):
    shutil.copytree(ROOT / "app", tmp_path / "other" / "app")
    (tmp_path / "other" / "app" / "novelty.py").write_text("NEW = True")
    with closing(LoopbackCluster(0)) as machines:
        monkeypatch.setattr(connection, "FIRST_WORKER_SECONDS", 0.2)
        with pytest.raises(ClusterError, match=r"has no workers. Start some as docs/cluster.md"):
            Cluster(machines.address)
        monkeypatch.setattr(connection, "FIRST_WORKER_SECONDS", 120)
        machines.add_worker()
        with closing(Crownhead(Settings(db=database_path, cluster=machines.address))) as services:
            job = services.runs.start(NewRun(agent="club", games=10**6, depth=4))
            wait_for(lambda: services.jobs.get("run", job.id).games_done)
            stranger = machines.add_worker(tmp_path / "other")
            failed = at_rest(services, job)
            assert "has another version of Crownhead" in failed.error
            assert services.agents.get("club").version == failed.games_done

            stranger.kill()
            wait_for(lambda: services.workers.threads == 1)
            services.jobs.resume("run", job.id)
            wait_for(lambda: services.jobs.get("run", job.id).games_done > failed.games_done)
            machines.scheduler.kill()
            assert "has stopped answering" in at_rest(services, job).error


def test_a_wrong_address_gets_a_sentence(dead_address, monkeypatch):
    monkeypatch.setattr(connection, "CONNECT_SECONDS", 0.3)
    with pytest.raises(CrownheadError, match="No Dask scheduler answers at tcp"):
        Cluster(dead_address)
    for address in ("tcp://127.0.0.1:port", "127.0.0.1", "gopher://127.0.0.1:0"):
        with pytest.raises(CrownheadError, match="not a scheduler's address"):
            Cluster(address)


def test_the_missing_extra_is_named(dead_address, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ClusterError, match=r"\.\[cluster\]"):
        Cluster(dead_address)


def test_dask_is_left_alone_unless_it_is_wanted(database_path, dead_address):
    check = "import sys, app.api.server; sys.exit('dask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0
    listed = run_command("agent", "list", "--db", database_path, CROWNHEAD_CLUSTER=dead_address)
    assert "novice" in listed.stdout, listed.stderr
