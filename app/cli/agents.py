"""`crownhead agent ...`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.opening import every_item, services
from app.cli.options import DatabaseOption, SettingsArgument, VersionOption, parse_settings
from app.cli.wording import counted

if TYPE_CHECKING:
    from app.schemas.agents import Agent

commands = typer.Typer(help="List, make, change and import agents.", no_args_is_help=True)


@commands.command("list")
def list_agents(db: DatabaseOption = None) -> None:
    """List the agents."""
    with services(db=db) as crownhead:
        for agent in every_item(crownhead.agents.page):
            _print(agent)


@commands.command()
def create(name: str, settings: SettingsArgument = None, db: DatabaseOption = None) -> None:
    """Make an agent, with settings such as features=classic lambda=0.5."""
    from app.schemas.agents import NewAgent

    request = NewAgent(**parse_settings(settings) | {"name": name})
    with services(db=db) as crownhead:
        _print(crownhead.agents.create(request))


@commands.command()
def fork(
    agent: str,
    name: str,
    settings: SettingsArgument = None,
    version: VersionOption = None,
    db: DatabaseOption = None,
) -> None:
    """Make a new agent from any kept version of another."""
    from app.schemas.agents import Fork

    request = Fork(**parse_settings(settings) | {"name": name, "version": version})
    with services(db=db) as crownhead:
        _print(crownhead.agents.fork(agent, request))


@commands.command("set")
def change(agent: str, settings: SettingsArgument, db: DatabaseOption = None) -> None:
    """Change settings, such as frozen=true or learning_rate=0.05."""
    from app.schemas.agents import AgentChange

    request = AgentChange(**parse_settings(settings))
    with services(db=db) as crownhead:
        _print(crownhead.agents.change(agent, request))


@commands.command()
def edit(agent: str, weights: SettingsArgument, db: DatabaseOption = None) -> None:
    """Set weights by hand, such as own_kings=5, as a new version."""
    from app.schemas.agents import WeightEdit

    request = WeightEdit(weights=parse_settings(weights))
    with services(db=db) as crownhead:
        _print(crownhead.agents.edit_weights(agent, request))


@commands.command()
def restore(agent: str, version: int, db: DatabaseOption = None) -> None:
    """Make an old version's weights the newest version."""
    from app.schemas.agents import Restore

    with services(db=db) as crownhead:
        _print(crownhead.agents.go_back(agent, Restore(version=version).version))


@commands.command("import")
def import_agent(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    name: Annotated[str | None, typer.Option(help="By default the name in the file.")] = None,
    db: DatabaseOption = None,
) -> None:
    """Add the agent in a .crownhead file."""
    with services(db=db) as crownhead:
        _print(crownhead.agents.import_file(file.read_bytes(), name))


@commands.command()
def delete(
    agent: str,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    db: DatabaseOption = None,
) -> None:
    """Delete an agent with its history. People's games against it stay."""
    with services(db=db) as crownhead:
        _print(crownhead.agents.get(agent))
        if yes or typer.confirm("Delete it?", abort=True):
            crownhead.agents.delete(agent)


def _print(agent: "Agent") -> None:
    figures = f"version {agent.version:,}, {counted(agent.games_learned, 'game')}"
    path = "/".join([agent.features, agent.target, agent.representation, agent.algorithm])
    print(f"{agent.name:<20} {path:<26} {figures}{', frozen' if agent.frozen else ''}")
