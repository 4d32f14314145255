"""What describes a set of features: their names, their meanings and their places."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import NamedTuple

from app.compiled.records import Floats
from app.evaluation.terms import VISIT_SLOTS, Sink
from app.rules.board import Board


class Feature(NamedTuple):
    name: str
    meaning: str
    phrase: str
    """Fits "... is good", in a lesson's summary."""


class Layout:
    """Hands out places in a weight vector: named features first, then tables."""

    def __init__(self, *features: Feature) -> None:
        self.features = list(features)
        self.size = len(features)
        self.visits = 0
        """Where the counts of visits begin, if there are any."""

    def named(self, name: str, meaning: str, phrase: str) -> int:
        self.features.append(Feature(name, meaning, phrase))
        return self.table(1)

    def table(self, entries: int) -> int:
        self.size += entries
        return self.size - entries

    def count_visits(self) -> None:
        """Last. Keeps how much each weight has been trained, so that LMS can pace each one."""
        self.visits = self.table(VISIT_SLOTS)


@dataclass(frozen=True)
class FeatureSet:
    name: str
    version: int
    """Stored weights name it. A change to any feature or place needs a new version."""
    description: str
    layout: Layout
    terms: Callable[[Board, Sink], float]
    unused_by_default: frozenset[str] = frozenset()
    looks_ahead: bool = True

    @property
    def default_features(self) -> tuple[Feature, ...]:
        return tuple(f for f in self.layout.features if f.name not in self.unused_by_default)

    def places(self, names: Container[str]) -> dict[str, int]:
        """The index of each of these features' weights."""
        return {f.name: index for index, f in enumerate(self.layout.features) if f.name in names}

    def by_name(self, names: Container[str], weights: Floats) -> dict[str, float]:
        return {name: float(weights[index]) for name, index in self.places(names).items()}

    @property
    def has_tables(self) -> bool:
        return self.layout.size > len(self.layout.features)
