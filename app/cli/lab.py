"""The lab's commands, gathered."""

import typer

from app.cli import agents, experiment, lab_exports


def add_commands(cli: typer.Typer, export: typer.Typer) -> None:
    cli.add_typer(agents.commands, name="agent")
    cli.command()(experiment.experiment)
    cli.command()(experiment.tournament)
    export.add_typer(lab_exports.commands)
