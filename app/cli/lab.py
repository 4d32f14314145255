"""The lab's commands, gathered."""

import typer

from app.cli import agents, design_tree, experiment, lab_exports, move_tables


def add_commands(cli: typer.Typer, export: typer.Typer) -> None:
    cli.add_typer(agents.commands, name="agent")
    agents.commands.add_typer(design_tree.agent_commands)
    cli.add_typer(move_tables.commands, name="moves")
    cli.command()(design_tree.tree)
    cli.command()(experiment.experiment)
    cli.command()(experiment.tournament)
    export.add_typer(lab_exports.commands)
