"""Fills the kernel cache once, so that test processes do not all compile at the same time."""

import tempfile
from pathlib import Path

from app.services.crownhead import Crownhead
from app.settings import Settings


def make_stocked_database(folder):
    path = Path(folder) / "crownhead.db"
    crownhead = Crownhead(Settings(db=path))
    crownhead.start_serving()
    assert crownhead.ready.wait(300)
    crownhead.close()
    return path


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        make_stocked_database(folder)
