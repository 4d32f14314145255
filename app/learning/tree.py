"""Paths through the design tree: whether one is allowed, and what it leaves to the defaults.

A choice that is left open takes the first of its branches that the rest allow.
"""

from functools import cache, lru_cache
from importlib.util import find_spec
from typing import Any

from app.errors import InvalidError
from app.learning.choices import CONFLICTS, TREE, Path
from app.notation.typed_text import quoted

OPTIONAL_CHOICES = {"starts"}
"""A path is whole without these, where none of their branches is allowed."""


def _direct_conflict(path: Path, about: str | None = None) -> str | None:
    """With `about`, only one in which that choice has a part."""
    for branches, reason in CONFLICTS:
        is_met = all(path.get(choice) in names for choice, names in branches.items())
        if is_met and (about is None or about in branches):
            return reason
    return None


def conflict_in(path: Path) -> str | None:
    """Why these branches cannot go together, whichever way the open choices are made."""
    return _conflict_in(frozenset(path.items()))


@lru_cache(maxsize=1 << 12)
def _conflict_in(made: frozenset[tuple[str, str]]) -> str | None:
    path = dict(made)
    if reason := _direct_conflict(path):
        return reason
    for choice in TREE:
        if choice in path or choice in OPTIONAL_CHOICES:
            continue
        reasons = [_direct_conflict(path | {choice: name}) for name in TREE[choice].branches]
        if all(reasons):
            return " ".join(dict.fromkeys(filter(None, reasons)))
        if reasons.count(None) == 1:
            forced = list(TREE[choice].branches)[reasons.index(None)]
            return conflict_in(path | {choice: forced})
    return None


@cache
def _is_installed(library: str) -> bool:
    return find_spec(library) is not None


def missing_library(path: Path) -> str | None:
    for choice, name in path.items():
        if (library := TREE[choice].branches[name].library) and not _is_installed(library):
            return (
                f"Learning `{name}` needs a library. In the server's clone, with Crownhead's "
                f"environment active, run: pip install '.[{name}]'"
            )
    return None


def _why_not(path: Path, choice: str, name: str) -> str | None:
    others = {made: branch for made, branch in path.items() if made != choice}
    taken = others | {choice: name}
    # Where the others cannot go together anyway, a branch is blamed only for its own part.
    return _direct_conflict(taken, choice) if conflict_in(others) else conflict_in(taken)


def why_refused(path: Path, choice: str, name: str) -> str | None:
    """Why this branch cannot be taken, given the path's other choices."""
    return _why_not(path, choice, name) or missing_library({choice: name})


def check_names(path: Path) -> None:
    for choice, name in path.items():
        if name not in (branches := TREE[choice].branches):
            raise InvalidError(
                f"{choice} must be one of {', '.join(branches)}, not {quoted(name)}."
            )


def check_path(path: Path, to_learn: bool = True) -> None:
    """Playing needs no library, so an agent that is only loaded is not asked for one."""
    check_names(path)
    if reason := conflict_in(path) or (to_learn and missing_library(path)):
        raise InvalidError(reason, "refused_design")


def completed(path: Path) -> dict[str, str]:
    """With every open choice made, unless none of its branches is allowed."""
    whole = dict(path)
    for choice in sorted(TREE, key=lambda choice: TREE[choice].belongs_to):
        liked = [TREE[made].branches[name].prefers.get(choice) for made, name in whole.items()]
        for name in filter(None, [*liked, *TREE[choice].branches]):
            if choice not in whole and not _why_not(whole, choice, name):
                whole[choice] = name
    return whole


def default_features(path: Path) -> str | tuple[str, ...]:
    """A set's name, or some named features."""
    whole = completed(path)
    few = (TREE[choice].branches[name].features for choice, name in whole.items())
    return path.get("features") or next(filter(None, few), whole["features"])


def defaults_along(path: Path) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for choice in filter(path.__contains__, reversed(TREE)):
        settings |= TREE[choice].branches[path[choice]].defaults
    return settings
