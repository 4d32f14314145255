"""A database that lasts for one benchmark."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from app.services.crownhead import Crownhead
from app.settings import Settings


@contextmanager
def scratch_database() -> Iterator[Path]:
    """Its folder is for the benchmark's other files too."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, "scratch.db")


@contextmanager
def scratch_services(**settings: Any) -> Iterator[Crownhead]:
    with scratch_database() as path, closing(Crownhead(Settings(db=path, **settings))) as services:
        yield services
