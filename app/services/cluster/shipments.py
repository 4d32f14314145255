"""Takes the large arrays out of tasks, and works out what workers need to be told of them."""

import io
import itertools
import pickle
import threading
import weakref
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from app.services.cluster.worker import Change, Revisions, Words

SMALLEST_BYTES = 4096
"""A smaller array travels in each task."""


@dataclass
class _Shipment:
    key: int
    sent: Words
    """The array as the workers have it."""
    revision: int = 0

    def change_to(self, words: Words) -> Change | None:
        indexes = np.flatnonzero(words != self.sent)
        if self.revision and not len(indexes):
            return None
        self.sent[indexes] = changed = words[indexes]
        self.revision += 1
        return self._change(self.revision - 1, indexes, changed)

    def whole(self) -> Change:
        indexes = np.flatnonzero(self.sent != 0)
        return self._change(0, indexes, self.sent[indexes])

    def _change(self, base: int, indexes: Any, words: Words) -> Change:
        size = len(self.sent)
        return Change(self.key, size, base, self.revision, indexes.astype(np.uint32), words)


class Load(NamedTuple):
    calls: list[bytes]
    needs: Revisions
    changes: list[Change]
    arrays: list[Any]
    """Held, since an array's shipment ends with it."""


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, key_of: Callable[[Any], int]) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self.key_of = key_of

    def persistent_id(self, thing: Any) -> Any:
        return (self.key_of(thing), thing.dtype, thing.shape) if _is_large(thing) else None


class Shipments:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._keys = itertools.count()
        self._by_identity: dict[int, _Shipment] = {}

    @property
    def alive(self) -> set[int]:
        return {shipment.key for shipment in self._by_identity.copy().values()}

    def load(self, calls: Iterable[Any]) -> Load:
        """The arrays must not change until these calls are done or given up."""
        load = Load([], {}, [], [])
        for call in calls:
            file = io.BytesIO()
            _Pickler(file, lambda array: self._refer(array, load)).dump(call)
            load.calls.append(file.getvalue())
        return load

    def whole(self, keys: set[int]) -> list[Change]:
        """For a worker that has missed a change."""
        with self._lock:
            return [one.whole() for one in self._by_identity.copy().values() if one.key in keys]

    def _refer(self, array: Any, load: Load) -> int:
        words = array.reshape(-1).view(np.uint64)
        with self._lock:
            if id(array) not in self._by_identity:
                zeros = np.zeros(len(words), np.uint64)
                self._by_identity[id(array)] = _Shipment(next(self._keys), zeros)
                weakref.finalize(array, self._by_identity.pop, id(array))
            shipment = self._by_identity[id(array)]
            if shipment.key not in load.needs:
                if change := shipment.change_to(words):
                    load.changes.append(change)
                load.needs[shipment.key] = shipment.revision
                load.arrays.append(array)
        return shipment.key


def _is_large(thing: Any) -> bool:
    if not isinstance(thing, np.ndarray):
        return False
    return thing.nbytes >= SMALLEST_BYTES and thing.itemsize % 8 == 0 and thing.flags.c_contiguous
