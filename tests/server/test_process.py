import json
import signal
import socket
import subprocess
import sys

from tests.support import ROOT, LiveServer, ok, run_command


def test_a_restart_keeps_everything_and_ctrl_c_does_not_wait_for_streams(database_path):
    server = LiveServer(database_path)
    # -S hides the installed libraries: the example must need none.
    bot = [sys.executable, "-S", ROOT / "examples" / "bot.py", server.url]
    assert "now at version 1" in subprocess.check_output(bot, text=True)
    agent = ok(server.client.get("/api/agents/novice"))
    game = ok(server.client.post("/api/games"), 201)
    with server.client.stream("GET", "/api/events") as stream:
        lines = stream.iter_lines()
        next(lines)
        game = ok(server.client.post(f"/api/games/{game['id']}/moves", json={"move": "11-15"}))
        next(line for line in lines if line == "event: game")
        assert json.loads(next(lines).removeprefix("data:")) == game
        server.process.send_signal(signal.SIGINT)
        list(lines)
    assert server.process.communicate(timeout=30)[1] == ""
    assert server.process.returncode == 0

    with LiveServer(database_path) as server:
        assert ok(server.client.get("/api/agents/novice")) == agent
        assert ok(server.client.get(f"/api/games/{game['id']}")) == game


def test_sigterm_stops_the_server_in_good_order(database_path):
    server = LiveServer(database_path)
    assert server.stop(signal.SIGTERM) == ""
    assert server.process.returncode == 0


def test_a_busy_port_gets_one_sentence(database_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run_command("serve", "--db", database_path, CROWNHEAD_PORT=str(port))
    assert (done.returncode, done.stderr) == (
        1,
        f"Port {port} is in use. Choose another with --port.\n",
    )


def test_an_unreadable_database_gets_one_sentence(tmp_path):
    done = run_command("match", "novice", "random", "--db", tmp_path)
    assert (done.returncode, done.stderr) == (1, f"The database {tmp_path} cannot be opened.\n")


def test_perft_runs_in_two_successive_processes():
    """A recursive kernel can work when compiled, and crash when loaded from the cache."""
    assert run_command("perft", 6).stdout == "36768\n"
    assert run_command("perft", 1, "--fen", "B:W18,32:B1,14").stdout == "1\n"
