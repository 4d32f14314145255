"""The library's commands."""

import typer


def add_commands(cli: typer.Typer, export: typer.Typer) -> None:
    pass
