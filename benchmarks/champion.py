"""What bad company does to `champion`, and what its lessons cost to store and to load.

    python -m benchmarks.champion

It learns from 200 games against a random mover and 200 early resignations, through the services
that the API calls, and then plays the version that it began as.
"""

import random
import resource
import time

from app.learning.arena import Entrant
from app.schemas.games import NewGame, NewMove
from app.search.player import Limit
from app.services.crownhead import Crownhead
from app.services.versions import Versions
from app.storage import agents
from benchmarks.ladder import describe, play
from benchmarks.scratch import scratch_services

GAMES = 200


def play_badly(crownhead: Crownhead, number: int, resign_after: int | None) -> None:
    chance = random.Random(number)
    color = chance.choice(["black", "white"])
    game = crownhead.play.start(NewGame(agent="champion", color=color, seed=number))
    while game.result is None:
        if resign_after is not None and len(game.moves) >= resign_after:
            game = crownhead.play.resign(game.id)
        else:
            game = crownhead.play.move(game.id, NewMove(move=chance.choice(game.legal_moves)))


def database_bytes(crownhead: Crownhead) -> int:
    with crownhead.database.read() as connection:
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(connection.exec_driver_sql(size).scalar_one())


def main() -> None:
    with scratch_services() as crownhead:
        before = database_bytes(crownhead)
        for number in range(GAMES):
            play_badly(crownhead, number, None)
            play_badly(crownhead, GAMES + number, 4 + number % 8)
        with crownhead.database.read() as connection:
            agent = agents.named(connection, "champion")
            started = time.perf_counter()
            latest = Versions().model(connection, agent)
            loading = time.perf_counter() - started
            first = crownhead.versions.model(connection, agent, 0)
        each = (database_bytes(crownhead) - before) / agent.version / 1000
        print(f"{agent.version} lessons, {each:.1f} KB each; the last loads in {loading:.2f} s")
        limit = Limit(nodes=2000)
        score = play(Entrant(latest, limit), Entrant(first, limit), 1000, crownhead.workers)
        print(f"against its first version: {describe(score)}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
