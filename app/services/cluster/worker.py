"""What runs on a worker: it holds each client's large arrays, and performs tasks that use them."""

import hashlib
import io
import pickle
import time
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.paths import PACKAGE

Words = NDArray[np.uint64]
"""An array's bytes, eight at a time, so that equal means identical."""
Revisions = dict[int, int]
"""Of arrays, by their keys."""
FORGET_AFTER_SECONDS = 3600


class Change(NamedTuple):
    key: int
    size: int
    base: int
    """The revision that it applies to. Revision 0 is all zeros, so any worker can start there."""
    revision: int
    indexes: NDArray[np.uint32]
    words: Words


class Task(NamedTuple):
    version: str
    client: str
    needs: Revisions
    call: bytes
    """A pickled function and its arguments, with keys in the place of large arrays."""


@dataclass
class _Shelf:
    arrays: dict[int, tuple[int, Words]] = field(default_factory=dict)
    used_at: float = field(default_factory=time.monotonic)

    def revision(self, key: int) -> int:
        return self.arrays[key][0] if key in self.arrays else 0

    def lacking(self, needs: Revisions) -> list[int]:
        self.used_at = time.monotonic()
        return [key for key, revision in needs.items() if self.revision(key) != revision]


class _Unpickler(pickle.Unpickler):
    def __init__(self, pickled: bytes, shelf: _Shelf) -> None:
        super().__init__(io.BytesIO(pickled))
        self.shelf = shelf

    def persistent_load(self, reference: Any) -> Any:
        key, dtype, shape = reference
        return self.shelf.arrays[key][1].view(dtype).reshape(shape)


_shelves: dict[str, _Shelf] = {}


@cache
def version() -> str:
    """Of the code and the stock agents themselves: any difference could change a result."""
    digest = hashlib.sha256()
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.glob("stock/*")]):
        if path.relative_to(PACKAGE).parts[0] != "migrations":
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


def receive(client: str, changes: list[Change], needs: Revisions, alive: set[int]) -> list[int]:
    """Returns the keys of the arrays that it still lacks."""
    for name, shelf in list(_shelves.items()):
        if time.monotonic() - shelf.used_at > FORGET_AFTER_SECONDS:
            del _shelves[name]
    shelf = _shelves.setdefault(client, _Shelf())
    shelf.arrays = {key: held for key, held in shelf.arrays.items() if key in alive}
    for change in changes:
        if change.base in (0, shelf.revision(change.key)):
            words = shelf.arrays[change.key][1] if change.base else np.zeros(change.size, np.uint64)
            words[change.indexes] = change.words
            shelf.arrays[change.key] = change.revision, words
    return shelf.lacking(needs)


def forget(client: str) -> None:
    _shelves.pop(client, None)


def perform(pickled_task: bytes) -> bytes | None:
    """None if this worker is not fit for the task: it joined late, or it runs other code."""
    task: Task = pickle.loads(pickled_task)
    shelf = _Shelf(dict(_shelves.get(task.client, _Shelf()).arrays))
    if task.version != version() or shelf.lacking(task.needs):
        return None
    function, arguments = _Unpickler(task.call, shelf).load()
    return pickle.dumps(function(*arguments), pickle.HIGHEST_PROTOCOL)


def is_abandoned() -> bool:
    """For a long task to ask. Dask cannot interrupt one."""
    from distributed import get_worker

    worker = get_worker()
    task = worker.state.tasks.get(worker.get_current_task())
    return task is None or task.state == "cancelled"
