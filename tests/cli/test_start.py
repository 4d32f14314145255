import subprocess
import sys

from tests.support import ROOT


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "app", *arguments]
    log = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stderr
    return {line.rpartition("|")[2].strip() for line in log.splitlines()}


def test_help_imports_nothing_slow():
    imported = imported_by("--help")
    assert "typer" in imported
    assert imported.isdisjoint({"numpy", "numba", "pydantic", "sqlalchemy"})


def test_a_stored_kernel_is_loaded_without_the_compiler():
    imported_by("perft", "3")
    imported = imported_by("perft", "3")
    assert "numba" in imported
    assert imported.isdisjoint({"numba.np.linalg", "scipy.linalg"})
