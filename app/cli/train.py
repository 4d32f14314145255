"""`crownhead train`."""

from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.opening import services
from app.cli.options import (
    ClusterOption,
    DatabaseOption,
    PartOption,
    PlayerOption,
    SeedOption,
    SourceOption,
    WorkersOption,
    given,
)
from app.cli.progress import follow
from app.cli.wording import counted
from app.errors import InvalidError, NotFoundError

if TYPE_CHECKING:
    from app.schemas.jobs import Job, NewRun, Run
    from app.services.crownhead import Crownhead

BranchOption = Annotated[str | None, typer.Option(help="A branch of `crownhead tree`.")]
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
    target: BranchOption = None,
    representation: BranchOption = None,
    algorithm: BranchOption = None,
    experience: BranchOption = None,
    starts: BranchOption = None,
    source: SourceOption = None,
    player: PlayerOption = None,
    part: PartOption = None,
    move_table: Annotated[str | None, typer.Option(help="A table of moves to learn.")] = None,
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
    cluster: ClusterOption = None,
    db: DatabaseOption = None,
) -> None:
    """Train an agent, by default by self-play. Ctrl-C keeps what it has learned."""
    from app.schemas.jobs import NewRun, Run

    if resume == (games is not None or minutes is not None):
        raise InvalidError("Give --games or --minutes, or else --resume.")
    options = given(games=games, minutes=minutes, seed=seed, depth=depth, opponent=opponent)
    options |= given(error_below=error_below, patience=patience, versus=versus)
    options |= given(experience=experience, starts=starts, move_table=move_table)
    options |= given(stored_games=given(source=source, player=player, part=part) or None)
    path = given(target=target, representation=representation, algorithm=algorithm)
    if resume and (options or path or features or keep_all_games):
        raise InvalidError("A run resumes with the settings that it had, so give no others.")
    request = NewRun(agent=agent, keep_all_games=keep_all_games, **options)
    with services(db=db, workers=workers, cluster=cluster) as crownhead:
        if resume:
            job = _resume(crownhead, agent)
        else:
            _make_if_new(crownhead, request, features, path)
            job = crownhead.runs.start(request)
        run = follow(crownhead, job, f"Training {agent}")
        assert isinstance(run, Run)
        _report(crownhead, agent, run)


def _make_if_new(
    crownhead: "Crownhead", run: "NewRun", features: str | None, path: dict[str, str]
) -> None:
    from app.evaluation.catalog import choose_features
    from app.learning.tree import check_path, completed
    from app.schemas.agents import NewAgent
    from app.services.training.experience import settled

    name = run.agent
    try:
        agent = crownhead.agents.get(name)
    except NotFoundError:
        # What it learns from can leave it only one target.
        made = path | given(experience="moves" if run.move_table else run.experience)
        check_path(made)
        choices = {"features": features, "target": completed(made)["target"], **path}
        new = NewAgent.model_validate({"name": name, **choices})
        # A run that is refused leaves no agent behind.
        with crownhead.database.read() as connection:
            settled(connection, run, new.build()[1])
        agent = crownhead.agents.create(new)
        print(f"Made a new agent, {name}.")
    for setting, branch in path.items():
        if getattr(agent, setting) != branch:
            raise InvalidError(f"{name} exists, with another {setting}. Choose a new name.")
    if features and tuple(agent.weights) != choose_features(features)[1]:
        raise InvalidError(f"{name} exists, with other features. Choose a new name.")


def _resume(crownhead: "Crownhead", name: str) -> "Job":
    from app.schemas.jobs import JobFilter

    runs = crownhead.jobs.page("run", JobFilter(agent=name, limit=1)).items
    if not runs:
        raise NotFoundError(f"{name} has no run to resume.")
    return crownhead.jobs.resume("run", runs[0].id)


def _report(crownhead: "Crownhead", name: str, run: "Run") -> None:
    agent = crownhead.agents.get(name)
    games = counted(run.games_done, "game")
    print(f"{name} learned {games} in {run.seconds:.1f} s, with seed {run.seed}.")
    print(f"It is at version {agent.version:,}.")
    if run.stop_reason in EARLY_ENDS:
        print(EARLY_ENDS[run.stop_reason])
    if run.status != "done":
        print(f"Stopped early. To go on: crownhead train {name} --resume")
    elif run.curve and (interval := run.curve[-1].rating_interval):
        print(f"Its rating is {run.curve[-1].rating:.0f} ({interval[0]:.0f} to {interval[1]:.0f}).")
    for feature, weight in agent.weights.items() if agent.weighs_features else ():
        print(f"  {feature:<22}{weight:+10.3f}")
