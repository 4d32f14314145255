"""Compiling in another process. The compiler never gives back the 100 MB that it takes."""

import os
import subprocess
import sys
from contextlib import nullcontext, suppress
from pathlib import Path

from numba.core.compiler_lock import global_compiler_lock

from app.compiled.cache import cache_folder


def fill_cache(module: str, stage: str, others_wait: bool) -> None:
    """Run the module with this argument, unless that has been done. If it fails, kernels compile
    here when they are used. With `others_wait`, no thread compiles them here in the meantime."""
    # numba's cache holds only for the time at which the sources were installed.
    done = cache_folder() / f"{stage}-{Path(__file__).stat().st_mtime_ns}.done"
    if os.access(done, os.F_OK):
        return
    with (
        suppress(OSError, subprocess.CalledProcessError),
        global_compiler_lock if others_wait else nullcontext(),
    ):
        command = [sys.executable, "-m", module, stage]
        subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=True)
        done.touch()
