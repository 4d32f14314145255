"""A match against an outside engine, over the ballots with both colours, at equal CPU time.

    python -m benchmarks.engine_match COMMAND [--ms 20] [--their-ms 40] [--agent FILE_OR_NAME]

The command reads `go MILLISECONDS FEN` and answers with a move's whole path, which a count of
nodes may follow. With --announce it is also sent `new` before each game, and answers nothing.
Engines keep time in their own ways, so the time that ours asks for is steered until the CPU time
that it has really used stands to the other's as --ms to --their-ms.
"""

import argparse
import shlex
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import psutil

from app.evaluation.model import Model
from app.learning.score import Score
from app.notation.ballots import ballots
from app.notation.fen import format_fen
from app.notation.moves import format_moves, parse_move
from app.rules.game import Game
from app.rules.move import Color, Move
from app.search.player import Limit, Player
from app.services.crownhead import Crownhead
from app.settings import Settings
from app.storage import agents
from app.storage.agent_file import read_agent_file
from app.storage.stock import stock_agent


@dataclass
class Usage:
    seconds: float = 0
    moves: int = 0
    """Those with a choice."""
    nodes: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.seconds + other.seconds, self.moves + other.moves, self.nodes + other.nodes
        )

    def __str__(self) -> str:
        return (
            f"{self.seconds:.1f} s of CPU, {1000 * self.seconds / self.moves:.1f} ms a move, "
            f"{self.nodes / self.seconds / 1e6:.2f}M nodes a second"
        )


class Outsider:
    def __init__(self, command: str, milliseconds: float) -> None:
        self.milliseconds, self.usage = milliseconds, Usage()
        self.process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._start_up_seconds = 0.0
        self.move(Game())
        self._start_up_seconds, self.usage = self.usage.seconds, Usage()

    def send(self, line: str) -> None:
        print(line, file=self.process.stdin, flush=True)

    def move(self, game: Game) -> Move:
        assert self.process.stdout is not None
        self.send(f"go {self.milliseconds:g} {format_fen(game.position)}")
        text, *nodes = self.process.stdout.readline().split()
        self.usage.moves += len(game.position.legal_moves) > 1
        self.usage.nodes += int(nodes[0]) if nodes else 0
        self.usage.seconds = sum(psutil.Process(self.process.pid).cpu_times()[:4])
        self.usage.seconds -= self._start_up_seconds
        return parse_move(text, game.position)


class Ours:
    def __init__(self, model: Model, milliseconds: float) -> None:
        self.seconds, self.usage = milliseconds / 1000, Usage()
        self.player = Player(model, Limit(seconds=self.seconds))
        self.player.play(Game(), 0)

    def move(self, game: Game, allowed_so_far: float) -> Move:
        owed = (allowed_so_far - self.usage.seconds) / 100
        steer = min(max(owed, -self.seconds / 3), self.seconds / 3)
        self.player.limit = Limit(seconds=self.seconds + steer)
        started = time.thread_time()
        choice = self.player.play(game, len(game.moves), time.thread_time)
        has_choice = len(game.position.legal_moves) > 1
        self.usage += Usage(time.thread_time() - started, has_choice, choice.nodes)
        return choice.move


def load_model(options: argparse.Namespace) -> Model:
    if options.db:
        with (
            closing(Crownhead(Settings(db=options.db))) as crownhead,
            crownhead.database.read() as connection,
        ):
            return crownhead.versions.model(connection, agents.named(connection, options.agent))
    if Path(options.agent).is_file():
        return read_agent_file(Path(options.agent).read_bytes()).model
    return stock_agent(options.agent).model


def play_share(options: argparse.Namespace, share: int) -> tuple[list[list[int]], Usage, Usage]:
    ours = Ours(load_model(options), options.ms)
    theirs = Outsider(options.command, options.their_ms)
    pairs: list[list[int]] = []
    for ballot in ballots()[:: options.every][share :: options.processes]:
        pair: list[int] = []
        for color in Color:
            game = ballot
            ours.player.new_game(len(pairs) * 2 + len(pair) + 1)
            if options.announce:
                theirs.send("new")
            while game.outcome is None:
                allowed = theirs.usage.seconds * options.ms / options.their_ms
                game = game.after(
                    ours.move(game, allowed) if game.turn is color else theirs.move(game)
                )
            pair.append(game.outcome.sign_for(color))
            if options.show_games:
                print(color, pair[-1], game.outcome.reason, format_moves(game.moves), flush=True)
        pairs.append(pair)
    theirs.process.communicate()
    return pairs, ours.usage, theirs.usage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("--agent", default="champion", help="a stock agent, a file, or one in --db")
    parser.add_argument("--db", type=Path)
    parser.add_argument("--ms", type=float, default=20)
    parser.add_argument("--their-ms", type=float)
    parser.add_argument("--every", type=int, default=1, help="play only every nth ballot")
    parser.add_argument("--processes", type=int, default=1, help="games at once")
    parser.add_argument("--announce", action="store_true")
    parser.add_argument("--show-games", action="store_true")
    options = parser.parse_args()
    options.their_ms = options.their_ms or options.ms

    score, ours, theirs = Score(), Usage(), Usage()
    with ProcessPoolExecutor(options.processes) as pool:
        shares = range(options.processes)
        for pairs, own, other in pool.map(play_share, [options] * len(shares), shares):
            ours, theirs = ours + own, theirs + other
            for pair in pairs:
                score.add(pair)
    low, high = score.share_interval
    print(
        f"+{score.wins} ={score.draws} -{score.losses}: {score.share:.1%} ({low:.1%} to {high:.1%})"
    )
    print(f"{options.agent}: {ours}\n{options.command}: {theirs}")


if __name__ == "__main__":
    main()
