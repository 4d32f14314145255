"""`crownhead train`."""

from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.shared import DatabaseOption, SeedOption, WorkersOption, follow, given, services
from app.errors import InvalidError, NotFoundError

if TYPE_CHECKING:
    from app.schemas.jobs import Job, Run
    from app.services.crownhead import Crownhead

EARLY_ENDS: dict[str | None, str] = {
    "error_below": "It ended when its training error fell below the threshold.",
    "patience": "It ended when its error on held-out games had stopped falling.",
}


def train(
    agent: Annotated[str, typer.Argument(help="It is made if it is new.")],
    games: Annotated[int | None, typer.Option(help="How many games.")] = None,
    minutes: Annotated[float | None, typer.Option(help="Or how long.")] = None,
    features: Annotated[
        str | None,
        typer.Option(help="For a new agent: textbook, classic, patterns, or names with commas."),
    ] = None,
    seed: SeedOption = None,
    depth: Annotated[int | None, typer.Option(help="Of the search in self-play.")] = None,
    opponent: Annotated[str | None, typer.Option(help="An agent or rung to learn against.")] = None,
    error_below: Annotated[float | None, typer.Option(help="End at this training error.")] = None,
    patience: Annotated[
        int | None, typer.Option(help="End after so many games with no gain on held-out games.")
    ] = None,
    versus: Annotated[
        str | None, typer.Option(help="Whom the curve's results are against.")
    ] = None,
    keep_all_games: Annotated[bool, typer.Option("--keep-all-games", help="Not a sample.")] = False,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with its last run.")] = False,
    workers: WorkersOption = None,
    db: DatabaseOption = None,
) -> None:
    """Train an agent by self-play. Ctrl-C keeps what it has learned."""
    from app.schemas.jobs import NewRun, Run

    if resume == (games is not None or minutes is not None):
        raise InvalidError("Give --games or --minutes, or else --resume.")
    options = given(games=games, minutes=minutes, seed=seed, depth=depth, opponent=opponent)
    options |= given(error_below=error_below, patience=patience, versus=versus)
    request = NewRun(agent=agent, keep_all_games=keep_all_games, **options)
    with services(db=db, workers=workers) as crownhead:
        if resume:
            job = _resume(crownhead, agent)
        else:
            _make_if_new(crownhead, agent, features)
            job = crownhead.runs.start(request)
        run = follow(crownhead, job, f"Training {agent}")
        assert isinstance(run, Run)
        _report(crownhead, agent, run)


def _make_if_new(crownhead: "Crownhead", name: str, features: str | None) -> None:
    from app.evaluation.catalog import FEATURE_SETS, choose_features
    from app.schemas.agents import NewAgent

    choice: str | list[str] = features or "textbook"
    if features and features not in FEATURE_SETS:
        choice = [feature.strip() for feature in features.split(",")]
    try:
        agent = crownhead.agents.get(name)
    except NotFoundError:
        agent = crownhead.agents.create(NewAgent(name=name, features=choice))
    if features and tuple(agent.weights) != choose_features(choice)[1]:
        raise InvalidError(f"{name} exists, with other features. Choose a new name.")


def _resume(crownhead: "Crownhead", name: str) -> "Job":
    from app.schemas.jobs import JobFilter

    runs = crownhead.jobs.page("run", JobFilter(agent=name, limit=1)).items
    if not runs:
        raise NotFoundError(f"{name} has no run to resume.")
    return crownhead.jobs.resume("run", runs[0].id)


def _report(crownhead: "Crownhead", name: str, run: "Run") -> None:
    agent = crownhead.agents.get(name)
    print(f"{name} learned {run.games_done:,} games in {run.seconds:.1f} s, with seed {run.seed}.")
    print(f"It is at version {agent.version:,}.")
    if run.stop_reason in EARLY_ENDS:
        print(EARLY_ENDS[run.stop_reason])
    if run.status != "done":
        print(f"Stopped early. To go on: crownhead train {name} --resume")
    elif run.curve and (interval := run.curve[-1].rating_interval):
        print(f"Its rating is {run.curve[-1].rating:.0f} ({interval[0]:.0f} to {interval[1]:.0f}).")
    for feature, weight in agent.weights.items():
        print(f"  {feature:<22}{weight:+10.3f}")
