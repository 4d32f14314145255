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


class Representation(NamedTuple):
    """The form of V. Its own weights, which have no names, follow the feature set's."""

    name: str
    kernel: Callable[[Board, Sink], float] | None = None
    """V and its gradient. None where that is the feature set's own sum of terms."""
    size: Callable[[int], int] = lambda _features: 0
    """How many weights of its own it has, over so many named features."""
    first_weights: Callable[[int], Floats] | None = None
    """None for zeros."""
    weighs_features: bool = True
    """Whether V has a term for each named feature. If not, the named weights stay at zero."""
    lesson: str | None = None
    """Where else a lesson goes, as a sentence."""


LINEAR = Representation("linear")


@dataclass(frozen=True)
class FeatureSet:
    """The catalog's are linear. An agent's also says what its design makes of the features."""

    name: str
    version: int
    """Stored weights name it. A change to any feature or place needs a new version."""
    description: str
    layout: Layout
    terms: Callable[[Board, Sink], float]
    unused_by_default: frozenset[str] = frozenset()
    looks_ahead: bool = True
    representation: Representation = LINEAR
    memory: int = 0
    """Numbers that the learning method keeps after the weights, so that each version has them."""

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

    @property
    def weight_count(self) -> int:
        return self.layout.size + self.representation.size(len(self.layout.features))

    @property
    def size(self) -> int:
        return self.weight_count + self.memory

    @property
    def has_unnamed(self) -> bool:
        """Whether a version holds more than the named weights."""
        return self.size > len(self.layout.features)
