"""Weights as bytes. Tables are sparse, so only the entries that differ from a base are written."""

from collections.abc import Iterable

import numpy as np

from app.compiled.records import Floats
from app.evaluation.model import Model

WEIGHT = np.dtype("<f8")
ENTRY = np.dtype([("index", "<u4"), ("weight", WEIGHT)])


def pack(weights: Floats) -> bytes:
    return weights.astype(WEIGHT, copy=False).tobytes()


def unpack(blob: bytes) -> Floats:
    return np.frombuffer(blob, WEIGHT)


def pack_tables(model: Model, base: Model | None) -> bytes:
    """The table entries that differ from the base's, or with no base from zero."""
    first = model.named_size
    differs = model.weights[first:] != (base.weights[first:] if base else 0)
    indexes = np.flatnonzero(differs) + first
    entries = np.empty(len(indexes), ENTRY)
    entries["index"], entries["weight"] = indexes, model.weights[indexes]
    return entries.tobytes()


def apply_tables(weights: Floats, blob: bytes) -> None:
    entries = np.frombuffer(blob, ENTRY)
    weights[entries["index"]] = entries["weight"]


def merge_tables(blobs: Iterable[bytes], whole: bool) -> bytes:
    """One blob that does what these do in turn. A whole one starts from zeros, so it lists none."""
    entries = np.frombuffer(b"".join(blobs), ENTRY)
    order = np.argsort(entries["index"], kind="stable")
    wanted = np.diff(entries["index"][order].astype(np.int64), append=-1) != 0
    if whole:
        wanted &= entries["weight"][order] != 0
    return bytes(entries.take(order[wanted]).tobytes())
