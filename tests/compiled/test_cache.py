"""A stale kernel fails silently, so the files that name the cache are checked against the code."""

import ast
from functools import cache

from app.compiled.cache import APP, shared_files


@cache
def definitions(path):
    """For each top-level name: the statement that makes it, or the file and name it comes from."""
    found = {}
    for statement in ast.parse(path.read_text()).body:
        if isinstance(statement, ast.ImportFrom) and statement.module.startswith("app."):
            source = APP.parent.joinpath(*statement.module.split("."))
            for alias in statement.names:
                module = source / f"{alias.name}.py"
                origin = module if module.exists() else source.with_suffix(".py")
                found[alias.asname or alias.name] = origin, alias.name
        elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
            found[statement.name] = statement
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            found |= dict.fromkeys(names_in([statement], ast.Store), statement)
    return found


def names_in(nodes, use):
    every = (node for root in nodes for node in ast.walk(root))
    return {node.id for node in every if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


def is_kernel(statement):
    return names_in(getattr(statement, "decorator_list", []), ast.Load) & {"jit", "inner", "inline"}


def files_that_kernels_take_from():
    sources = APP.rglob("*.py")
    todo = [
        (path, name)
        for path in sources
        for name, made in definitions(path).items()
        if is_kernel(made)
    ]
    seen, files = set(todo), set()
    while todo:
        path, name = todo.pop()
        made = definitions(path).get(name)
        if isinstance(made, tuple):
            files.add(made[0])
            needed = {made}
        else:
            needed = {(path, used) for used in names_in([made] if made else [], ast.Load)}
        todo += needed - seen
        seen |= needed
    return files


def test_every_file_that_a_kernel_takes_from_names_the_cache():
    needed = files_that_kernels_take_from()
    assert APP / "evaluation/feature_set.py" in needed
    assert needed - set(shared_files()) == set()


def test_files_that_only_call_kernels_do_not_name_the_cache():
    callers = {APP / name for name in ("services/play.py", "rules/game.py", "search/player.py")}
    assert callers.isdisjoint(shared_files())
