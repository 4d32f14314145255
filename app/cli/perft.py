"""`crownhead perft`."""

import sys
import time
from typing import Annotated

import typer

MAX_DEPTH = 20


def perft(
    depth: Annotated[int, typer.Argument(min=0, max=MAX_DEPTH)],
    fen: Annotated[str | None, typer.Option(help="By default the initial position.")] = None,
) -> None:
    """Count the sequences of DEPTH moves, which checks the move generator."""
    from app.notation.fen import parse_fen
    from app.rules.perft import perft as count_leaves
    from app.rules.position import INITIAL

    position = INITIAL if fen is None else parse_fen(fen)
    # Loading the kernel is not part of the time.
    count_leaves(INITIAL, 2)
    started = time.perf_counter()
    leaves = count_leaves(position, depth)
    seconds = time.perf_counter() - started
    print(leaves)
    print(f"{seconds:.3f} s, {leaves / seconds / 1e6:.0f}M leaves a second", file=sys.stderr)
