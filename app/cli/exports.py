"""`crownhead export ...`, for all but games."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.opening import services
from app.cli.options import DatabaseOption, VersionOption
from app.errors import UnavailableError

commands = typer.Typer(help="Write games, agents or figures to a file.", no_args_is_help=True)
OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", help="By default a new file in this folder.", dir_okay=False),
]


@commands.command()
def agent(
    name: str, version: VersionOption = None, output: OutputOption = None, db: DatabaseOption = None
) -> None:
    """An agent as one file, for `crownhead agent import`."""
    with services(db=db) as crownhead:
        _save(crownhead.agents.export(name, version), output, f"{name}.crownhead")


@commands.command()
def weights(name: str, output: OutputOption = None, db: DatabaseOption = None) -> None:
    """An agent's named weights at every kept version, as CSV."""
    with services(db=db) as crownhead:
        _save(crownhead.histories.as_csv(name).encode(), output, f"{name}-weights.csv")


@commands.command()
def moves(name: str, output: OutputOption = None, db: DatabaseOption = None) -> None:
    """A table of correct moves, as CSV."""
    with services(db=db) as crownhead:
        _save(crownhead.move_tables.as_csv(name).encode(), output, f"{name}.csv")


@commands.command()
def curve(name: str, output: OutputOption = None, db: DatabaseOption = None) -> None:
    """An agent's errors, ratings and results across its runs, as CSV."""
    from app.services.views.spreadsheets import curve_csv

    with services(db=db) as crownhead:
        _save(curve_csv(crownhead.histories.curve(name)).encode(), output, f"{name}-curve.csv")


@commands.command("all")
def everything(name: str, output: OutputOption = None, db: DatabaseOption = None) -> None:
    """An agent with its runs, its games and every chart's data, as a zip."""
    with services(db=db) as crownhead:
        _save(crownhead.bundles.of_agent(name), output, f"{name}.zip")


@commands.command()
def experiment(number: int, output: OutputOption = None, db: DatabaseOption = None) -> None:
    """An experiment's settings, summary and trials, as a zip."""
    with services(db=db) as crownhead:
        _save(crownhead.bundles.of_experiment(number), output, f"experiment-{number}.zip")


def _save(content: bytes, output: Path | None, default_name: str) -> None:
    """Only a file that the user named is overwritten."""
    path = output or Path(default_name)
    try:
        with path.open("wb" if output else "xb") as file:
            file.write(content)
    except OSError as error:
        advice = "Choose a file with --output."
        raise UnavailableError(f"{path} cannot be written: {error.strerror}. {advice}") from error
    print(f"Wrote {path}")
