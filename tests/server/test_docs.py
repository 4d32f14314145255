import re

from typer.main import get_command

from app.cli.main import cli
from app.settings import Settings
from tests.support import ROOT

MANUAL = (ROOT / "docs" / "server.md").read_text()


def commands(group, *path):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, *path, name)
        else:
            yield " ".join([*path, name])


def test_the_manual_lists_exactly_the_settings_that_there_are():
    variables = {f"CROWNHEAD_{name.upper()}" for name in Settings.model_fields}
    assert set(re.findall(r"\| `(CROWNHEAD_\w+)` \|", MANUAL)) == variables


def test_the_manual_lists_exactly_the_commands_that_there_are():
    section = MANUAL.partition("## Commands")[2].partition("\n## ")[0]
    listed = re.findall(r"`([a-z][a-z -]*?)(?: [A-Z]+)*`", section)
    assert sorted(listed) == sorted(commands(get_command(cli)))
