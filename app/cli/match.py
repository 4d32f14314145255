"""`crownhead match`."""

from typing import Annotated

import typer

from app.cli.opening import services
from app.cli.options import ClusterOption, DatabaseOption, SeedOption, WorkersOption, given
from app.cli.progress import follow


def match(
    agent: str,
    opponent: Annotated[str, typer.Argument(help="An agent, or a rung such as random.")],
    games: Annotated[int | None, typer.Option(help="By default 312: each ballot twice.")] = None,
    depth: Annotated[int | None, typer.Option(help="Of the agents' search. By default 2.")] = None,
    nodes: Annotated[int | None, typer.Option(help="A move, in place of a depth.")] = None,
    openings: Annotated[str | None, typer.Option(help="ballot or random.")] = None,
    sequential_elo: Annotated[
        float | None, typer.Option(help="End once it is clear whether AGENT is this much stronger.")
    ] = None,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    cluster: ClusterOption = None,
    db: DatabaseOption = None,
) -> None:
    """Play a match of paired games. Nobody learns from it."""
    from app.schemas.jobs import Match, NewMatch

    options = given(games=games, depth=depth, nodes=nodes, openings=openings, seed=seed)
    request = NewMatch(agent=agent, opponent=opponent, sequential_elo=sequential_elo, **options)
    with services(db=db, workers=workers, cluster=cluster) as crownhead:
        played = follow(crownhead, crownhead.matches.start(request), f"{agent} against {opponent}")
    assert isinstance(played, Match)
    print(f"{agent} against {opponent}: +{played.wins} ={played.draws} -{played.losses}")
    if played.elo_interval:
        low, high = played.elo_interval
        print(f"Elo {played.elo:+.0f} (95% interval {low:+.0f} to {high:+.0f})")
    if played.verdict:
        print(f"Sequential test: {played.verdict.replace('_', ' ')}")
