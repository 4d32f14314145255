"""`crownhead experiment` and `crownhead tournament`."""

from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.opening import services
from app.cli.options import (
    ClusterOption,
    DatabaseOption,
    SeedOption,
    SettingsArgument,
    WorkersOption,
    given,
    parse_settings,
    parse_value,
)
from app.cli.progress import follow
from app.errors import InvalidError

if TYPE_CHECKING:
    from app.schemas.experiments import ArmResult, Spread


def experiment(
    settings: SettingsArgument = None,
    preset: Annotated[str | None, typer.Option(help="Such as book_rate.")] = None,
    vary: Annotated[str | None, typer.Option(help="Such as lambda=0,0.5,1.")] = None,
    games: Annotated[int | None, typer.Option(help="For each arm on each seed.")] = None,
    seeds: Annotated[int | None, typer.Option(help="How many. By default 5.")] = None,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    cluster: ClusterOption = None,
    db: DatabaseOption = None,
) -> None:
    """Train a design on several seeds, or compare several values of one setting."""
    from app.schemas.experiments import Experiment, NewExperiment
    from app.schemas.jobs import RunSettings

    options = given(preset=preset, games=games, seeds=seeds, seed=seed)
    for name, value in parse_settings(settings).items():
        options.setdefault("run" if name in RunSettings.model_fields else "agent", {})[name] = value
    if vary:
        setting, _, values = vary.partition("=")
        if not values:
            raise InvalidError("Give --vary a setting and its values, such as lambda=0,0.5,1.")
        options["vary"] = {"setting": setting, "values": list(map(parse_value, values.split(",")))}
    request = NewExperiment(**options)
    with services(db=db, workers=workers, cluster=cluster) as crownhead:
        done = follow(crownhead, crownhead.experiments.start(request), "Experimenting")
    assert isinstance(done, Experiment)
    print(f"{done.title}: {done.trials_done} of {done.trials} trials")
    arms = done.arms or []
    width = max((len(arm.label) for arm in arms), default=0)
    for arm in arms:
        print(f"  {arm.label:<{width}}  {_outcome(arm)}")
    print(f"For all the figures: crownhead export experiment {done.id}")


def _outcome(arm: "ArmResult") -> str:
    def last(spread: "Spread") -> str:
        return f"{spread.mean[-1]:.0f} (sd {spread.deviation[-1]:.0f})"

    if arm.diverged:
        first = min(divergence.game for divergence in arm.diverged)
        return f"diverged on {len(arm.diverged)} of {arm.seeds[0]} seeds, first in game {first}"
    if not arm.seeds:
        return "not run"
    return f"rating {last(arm.rating)}, held-out error {last(arm.held_out_error)}"


def tournament(
    entrants: Annotated[list[str], typer.Argument(help="Agents, or rungs such as random.")],
    games: Annotated[int | None, typer.Option(help="For each pairing. By default 100.")] = None,
    depth: Annotated[int | None, typer.Option(help="Of the agents' search. By default 2.")] = None,
    seed: SeedOption = None,
    workers: WorkersOption = None,
    cluster: ClusterOption = None,
    db: DatabaseOption = None,
) -> None:
    """Play a round robin. Nobody learns from it."""
    from app.schemas.experiments import NewTournament, Tournament

    request = NewTournament(entrants=entrants, **given(games=games, depth=depth, seed=seed))
    with services(db=db, workers=workers, cluster=cluster) as crownhead:
        done = follow(crownhead, crownhead.tournaments.start(request), "Playing")
    assert isinstance(done, Tournament)
    for one in done.standings:
        print(f"{one.name:<20} {one.share or 0:>6.1%}  +{one.wins} ={one.draws} -{one.losses}")
