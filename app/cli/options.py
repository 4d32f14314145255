"""The options that several commands have, and how their values are read."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from app.errors import InvalidError
from app.notation.typed_text import quoted

DatabaseOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The database. By default in your data folder.")
]
WorkersOption = Annotated[int | None, typer.Option(help="Threads. By default one for each core.")]
ClusterOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler, to play on its workers.")
]
SeedOption = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]
VersionOption = Annotated[
    int | None, typer.Option(min=0, max=2**53 - 1, help="By default the latest.")
]
SettingsArgument = Annotated[list[str] | None, typer.Argument(metavar="NAME=VALUE...")]
SourceOption = Annotated[
    str | None, typer.Option(help="Which stored games: import, play, friends...")
]
PlayerOption = Annotated[str | None, typer.Option(help="Only this player's stored games.")]
PartOption = Annotated[
    str | None, typer.Option(help="Of the stored games: all, training or held_out.")
]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")]


def given(**options: Any) -> dict[str, Any]:
    """An option that was left out must not hide its CROWNHEAD_* variable or its default."""
    return {name: value for name, value in options.items() if value is not None}


def parse_value(text: str) -> Any:
    """JSON, or else a plain word."""
    try:
        return json.loads(text)
    except ValueError:
        return text


def parse_settings(pairs: list[str] | None) -> dict[str, Any]:
    settings = {}
    for pair in pairs or []:
        name, equals, value = pair.partition("=")
        if not equals:
            raise InvalidError(f"Write {quoted(pair)} as NAME=VALUE.")
        settings[name] = value if name == "description" else parse_value(value)
    return settings


def check_may_write(file: Path, force: bool) -> None:
    if file.exists() and not force:
        raise InvalidError(f"{file} exists. Choose another name, or replace it with --force.")
