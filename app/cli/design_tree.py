"""`crownhead tree`, and the `crownhead agent` commands that look into a branch."""

from typing import Annotated

import typer

from app.cli.opening import services
from app.cli.options import (
    DatabaseOption,
    PartOption,
    PlayerOption,
    SettingsArgument,
    SourceOption,
    VersionOption,
    given,
    parse_settings,
)
from app.errors import InvalidError

agent_commands = typer.Typer()


def tree(choices: SettingsArgument = None) -> None:
    """Show the design tree, and what choices such as target=move rule out."""
    from app.schemas.design_tree import PartialPath
    from app.services.views.design_tree import describe_tree

    shown = describe_tree(PartialPath(**parse_settings(choices)))
    if shown.refused:
        raise InvalidError(shown.refused)
    for choice in shown.choices:
        print(f"{choice.name}: {choice.question}")
        for branch in choice.branches:
            mark = "x" if branch.refused else "*" if branch.name == choice.chosen else " "
            print(f"  {mark} {branch.name:<19}{branch.refused or branch.sentence}")


@agent_commands.command()
def rules(agent: str, version: VersionOption = None, db: DatabaseOption = None) -> None:
    """Show the if-then rules of a `rules` agent."""
    with services(db=db) as crownhead:
        for rule in crownhead.insides.rules(agent, version).rules:
            print(f"{rule.text}  ({rule.examples:,} examples)")


@agent_commands.command()
def table(agent: str, version: VersionOption = None, db: DatabaseOption = None) -> None:
    """Show how rarely a `table` agent meets a position twice."""
    with services(db=db) as crownhead:
        print(crownhead.insides.table_use(agent, version).summary)


@agent_commands.command()
def check(
    agent: str,
    source: SourceOption = None,
    player: PlayerOption = None,
    part: PartOption = None,
    depth: Annotated[int | None, typer.Option(help="Of the search that picks its move.")] = None,
    version: VersionOption = None,
    db: DatabaseOption = None,
) -> None:
    """Is its experience representative? Compare its own play with stored games."""
    from app.schemas.insight import FitQuery

    query = FitQuery(**given(source=source, player=player, part=part, depth=depth, version=version))
    with services(db=db) as crownhead:
        found = crownhead.diagnoses.representativeness(agent, query)
    for label, fit in (("Self-play", found.self_play), ("Stored games", found.stored_games)):
        errors = f", error {fit.error:.0f} ({fit.blank_error:.0f} for V = 0)" if fit.error else ""
        print(f"{label}: {fit.games:,} games, {fit.drawn_share:.0%} drawn{errors}")
    if picks := found.agreement:
        print(
            f"It picks the move played in {picks.share:.1%} of {picks.positions:,} positions; "
            f"chance would in {picks.chance:.1%}."
        )
