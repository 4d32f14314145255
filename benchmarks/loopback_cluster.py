"""A real Dask scheduler and worker processes, with every listener on 127.0.0.1."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.serving import ROOT

# Even with no dashboard, Dask serves HTTP on every address unless it is given one.
LOOPBACK_ONLY = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
START_SECONDS = 120


class LoopbackCluster:
    def __init__(self, workers: int) -> None:
        self._folder = tempfile.TemporaryDirectory()
        self.workers: list[subprocess.Popen[bytes]] = []
        self._file = Path(self._folder.name, "scheduler.json")
        self.scheduler = _dask(ROOT, "scheduler", "--port", "0", "--scheduler-file", self._file)
        try:
            self.address = self._read_address()
        except BaseException:
            self.close()
            raise
        for _ in range(workers):
            self.add_worker()

    def add_worker(self, code: Path = ROOT) -> subprocess.Popen[bytes]:
        """It imports Crownhead from that folder."""
        options = "--no-nanny", "--nthreads", "1", "--local-directory", self._folder.name
        self.workers.append(_dask(code, "worker", self.address, *options))
        return self.workers[-1]

    def close(self) -> None:
        for process in (*self.workers, self.scheduler):
            process.kill()
            process.wait()
        self._folder.cleanup()

    def _read_address(self) -> str:
        deadline = time.monotonic() + START_SECONDS
        while self.scheduler.poll() is None and time.monotonic() < deadline:
            try:
                return str(json.loads(self._file.read_text())["address"])
            except (OSError, ValueError):
                time.sleep(0.05)
        raise RuntimeError("The scheduler did not start.")


def _dask(folder: Path, *arguments: object) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK_ONLY]
    return subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL)
