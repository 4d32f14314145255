import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from app.errors import NotFoundError
from app.haste import TakesTimeError, hastily, take_time
from app.schemas.agents import NewAgent, WeightEdit
from app.schemas.games import NewGame, NewMove
from app.storage import database
from app.storage.ownership import acting_as
from tests.support import ROOT, ok, refusal


def move(play, game):
    return play.move(game.id, NewMove(move=game.legal_moves[0]))


def hasty_move(play, game):
    return hastily(partial(move, play, game))


def under_way(play, agent="club", level=1):
    game = play.start(NewGame(agent=agent, level=level, seed=3))
    for _ in range(2):
        game = move(play, game)
    return game


def test_hasty_moves_are_the_usual_moves_while_the_agent_changes(crownhead):
    play = crownhead.play
    hasty, usual = under_way(play), under_way(play)
    for turn in range(10):
        if turn == 4:
            crownhead.agents.edit_weights("club", WeightEdit(weights={"bias": 50}))
        hasty, usual = hasty_move(play, hasty), move(play, usual)
        assert (hasty.moves, hasty.revision) == (usual.moves, usual.revision)
        assert crownhead.records.game(hasty.id) == hasty


def test_a_move_that_needs_a_search_a_kernel_or_a_lock_takes_time_and_changes_nothing(crownhead):
    play = crownhead.play

    def check_takes_time(game):
        with pytest.raises(TakesTimeError):
            hasty_move(play, game)
        assert crownhead.records.game(game.id) == game

    check_takes_time(under_way(play, level=3))
    crownhead.agents.create(NewAgent(name="curved", representation="polynomial"))
    check_takes_time(play.start(NewGame(agent="curved")))
    game = under_way(play)
    with crownhead.database.write():
        check_takes_time(game)
    with closing(sqlite3.connect(crownhead.database.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        check_takes_time(game)
    assert hasty_move(play, game).revision == game.revision + 1


def test_a_long_list_of_moves_is_checked_in_a_thread(crownhead):
    request = NewGame(fen="B:WK32:BK1", moves=["1-5", "32-28", "5-1", "28-32"] * 100)
    with pytest.raises(TakesTimeError):
        hastily(partial(crownhead.play.start, request))


def test_only_a_small_lesson_is_learned_in_haste(crownhead):
    play = crownhead.play
    assert hastily(partial(play.resign, under_way(play, "novice").id)).lesson_version == 1
    game = under_way(play, "champion")
    with pytest.raises(TakesTimeError):
        hastily(partial(play.resign, game.id))
    assert crownhead.records.game(game.id) == game


def test_work_that_has_written_is_never_abandoned(crownhead):
    def start_and_linger():
        game = crownhead.play.start(NewGame())
        take_time()
        return game

    game = hastily(start_and_linger)
    assert crownhead.records.game(game.id) == game


def test_no_guest_recalls_anothers_game(crownhead):
    game = under_way(crownhead.play)
    with acting_as(1), pytest.raises(NotFoundError):
        hasty_move(crownhead.play, game)


def test_the_log_starts_afresh_after_a_checkpoint(crownhead, monkeypatch):
    monkeypatch.setattr(database, "LOG_BYTES_KEPT", 0)
    monkeypatch.setattr(database, "CHECKPOINT_SECONDS", 0)
    log = crownhead.database.path.with_name("crownhead.db-wal")
    sizes = []
    for _ in range(4):
        for _ in range(50):
            hastily(partial(crownhead.play.start, NewGame()))
        crownhead.database.checkpoint()
        sizes.append(log.stat().st_size)
    assert sizes[-1] < 2 * sizes[0]


def test_a_checkpoint_never_waits_long_for_a_writer(crownhead, monkeypatch):
    """Its caller may hold the lock on large models, which that writer may be waiting for."""
    monkeypatch.setattr(database, "LOG_BYTES_KEPT", -1)
    monkeypatch.setattr(database, "CHECKPOINT_SECONDS", 0)
    with ThreadPoolExecutor(1) as thread, crownhead.database.write():
        thread.submit(crownhead.database.checkpoint).result(10)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ('{"move": "11-15", "ply": 0}', 200),
        ('{"move": "11-15", "ply": "0"}', 200),
        ('{"move": "11-15", "ply": 2}', 409),
        ('{"move": "11-18"}', 422),
        ('{"move": "11-15", "play": 0}', 422),
        ('{"move": "\\ud800"}', 422),
        ('{"move": "11-15"', 422),
        ("", 422),
    ],
)
def test_the_shortcut_answers_as_the_framework_does(client, crownhead, body, status):
    crownhead.ready.set()
    answers = []
    for kind in ("application/json", "application/json; charset=utf-8"):
        post = partial(client.post, headers={"Content-Type": kind})
        game = ok(post("/api/games", content='{"seed": 5}'), 201)
        response = post(f"/api/games/{game['id']}/moves", content=body)
        shown = ok(response) if status == 200 else refusal(response, status)
        answers.append((shown | {"id": 0, "created_at": 0}, set(response.headers)))
    assert answers[0] == answers[1]


LOADED_LATE = """
import gc, sys
from functools import partial
from numba.core.dispatcher import Dispatcher
from app.haste import hastily
from app.schemas.games import NewGame, NewMove
from app.services.crownhead import Crownhead
from app.settings import Settings

crownhead = Crownhead(Settings(db=sys.argv[1]))
crownhead.start_serving()
crownhead.ready.wait()
gc.unfreeze()

def kernels():
    found = (it for it in gc.get_objects() if issubclass(type(it), Dispatcher))
    return {(kernel.__name__, str(types)) for kernel in found for types in kernel.signatures}

before, play = kernels(), crownhead.play
for agent, level in ("novice", 1), ("novice", 2), ("club", 2):
    game = hastily(partial(play.start, NewGame(agent=agent, level=level, color="white", seed=1)))
    while len(game.moves) < (500 if agent == "novice" else 6) and not game.result:
        game = hastily(partial(play.move, game.id, NewMove(move=game.legal_moves[0])))
    assert game.lesson_version or agent == "club"
print(len(before) > 10, sorted(kernels() - before))
crownhead.close()
"""


def test_a_ready_server_has_every_kernel_that_haste_needs(database_path):
    command = [sys.executable, "-c", LOADED_LATE, database_path]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "True []\n"
