import threading
import time
from concurrent.futures import ThreadPoolExecutor

from app.services.jobs import control, turns
from app.services.jobs.queue import JobKind
from app.services.jobs.turns import Turns
from tests.support import job_at_rest, ok, wait_for


def test_turns_go_round_with_newcomers_first():
    queue, order = Turns(at_once=1), []
    holder = threading.Event()
    queue.take(holder, first=True)

    def job(name, first):
        own = threading.Event()
        queue.take(own, first)
        order.append(name)
        queue.leave(own)

    with ThreadPoolExecutor(3) as threads:
        for count, (name, first) in enumerate([("a", False), ("b", False), ("new", True)], 1):
            threads.submit(job, name, first)
            wait_for(lambda count=count: len(queue._waiting) == count)
        assert order == []
        queue.take(holder, first=False)
        assert order == ["new", "a", "b"]


def test_a_job_that_keeps_its_turn_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(turns, "LAPSE_SECONDS", 0.05)
    queue, began = Turns(at_once=1), time.monotonic()
    for _ in range(2):
        queue.take(threading.Event(), first=False)
    assert time.monotonic() - began >= 0.05


def test_many_runs_all_end_and_only_so_many_compute_at_once(client, crownhead, monkeypatch):
    monkeypatch.setattr(turns, "TURN_SECONDS", 0.001)
    monkeypatch.setattr(turns, "LAPSE_SECONDS", 600)
    monkeypatch.setattr(crownhead.jobs, "_turns", Turns(at_once=3))
    computing, counts = set(), []

    def work(job: control.JobControl):
        for _ in range(20):
            computing.add(job)
            time.sleep(0.002)
            counts.append(len(computing))
            computing.remove(job)
            job.should_halt()
        return True

    crownhead.jobs.kinds["run"] = JobKind(work, crownhead.jobs.kinds["run"].show)
    runs = [
        ok(client.post("/api/runs", json={"agent": "novice", "games": 1}), 202) for _ in range(6)
    ]
    assert {job_at_rest(client, f"/api/runs/{run['id']}")["status"] for run in runs} == {"done"}
    assert len(counts) == 120 and 2 <= max(counts) <= 3


def test_a_paced_run_holds_no_turn_while_it_rests(client, crownhead, monkeypatch):
    monkeypatch.setattr(turns, "TURN_SECONDS", 600)
    monkeypatch.setattr(turns, "LAPSE_SECONDS", 600)
    monkeypatch.setattr(crownhead.jobs, "_turns", Turns(at_once=1))
    ok(client.post("/api/runs", json={"agent": "club", "games": 9, "moves_per_second": 0.1}), 202)
    run = ok(client.post("/api/runs", json={"agent": "novice", "games": 5}), 202)
    assert job_at_rest(client, f"/api/runs/{run['id']}")["status"] == "done"
