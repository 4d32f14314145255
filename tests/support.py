"""Helpers that many tests share."""

import os
import random
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"


def copy_database(path, folder):
    return Path(shutil.copy(path, folder))


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.02)
    return found


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refusal(response, status):
    body = ok(response, status)
    assert set(body) == {"detail", "code"}
    return body


def finished_job(client, path, **body):
    """Start a run or a match, and wait for its end."""
    job = ok(client.post(path, json=body), 202)
    return job_at_rest(client, f"{path}/{job['id']}")


def job_at_rest(client, path):
    def at_rest():
        job = ok(client.get(path))
        return job if job["status"] not in ("queued", "running") else None

    return wait_for(at_rest)


def play_out(client, game, seed=0):
    """Play random moves until the game ends."""
    chance = random.Random(seed)
    while game["result"] is None:
        move = {"move": chance.choice(game["legal_moves"]), "ply": len(game["moves"])}
        game = ok(client.post(f"/api/games/{game['id']}/moves", json=move))
    return game


def start_command(*arguments, folder=ROOT, **environment):
    """Runs the `app` package that is in the folder."""
    return subprocess.Popen(
        [sys.executable, "-m", "app", *map(str, arguments)],
        cwd=folder,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def run_command(*arguments, **environment):
    process = start_command(*arguments, **environment)
    out, err = process.communicate(timeout=300)
    return subprocess.CompletedProcess(arguments, process.returncode, out, err)


class LiveServer:
    def __init__(self, database_path, *options, **environment):
        self.database_path = database_path
        self.process = start_command(
            "serve", "--no-browser", "--port", 0, "--db", database_path, *options, **environment
        )
        line = self.process.stdout.readline()
        assert "http://" in line, self.process.communicate()[1]
        self.link = line.split()[-1]
        self.url = f"http://127.0.0.1:{re.search(r':([0-9]+)/', line)[1]}"
        self.client = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        wait_for(lambda: self.client.get("/api/health").json()["ready"], 300)

    def stop(self, how=signal.SIGINT):
        """Returns what the server wrote to its log."""
        self.client.close()
        self.process.send_signal(how)
        try:
            return self.process.communicate(timeout=30)[1]
        finally:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            log = self.stop()
            assert "Traceback" not in log, log
