import sqlite3
from contextlib import closing

import pytest

from benchmarks.soak import check_database, soak


def test_a_killed_server_loses_nothing(database_path):
    counts = soak(database_path, kills=3, seed=0)
    assert counts["moves answered"] > 0
    # The checks themselves can fail.
    with closing(sqlite3.connect(database_path)) as database, database:
        database.execute("UPDATE jobs SET games_done = games_done + 1")
    with pytest.raises(AssertionError, match="an update was lost"):
        check_database(database_path, {})
    with pytest.raises(AssertionError, match="a move was lost"):
        check_database(database_path, {1: {"moves": ["1-2"], "result": None}})
