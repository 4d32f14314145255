"""A model is V itself: a choice of features, and a weight for each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from app.compiled.jit import jit
from app.compiled.records import Floats, address_of
from app.errors import InvalidError
from app.evaluation.catalog import FEATURE_SETS, choose_features
from app.evaluation.feature_set import FeatureSet
from app.evaluation.representations import representation_named
from app.evaluation.terms import TERMS_KERNEL, VALUE_KERNEL, Evaluator, Terms, list_terms
from app.notation.typed_text import quoted
from app.rules.board import Board
from app.rules.move import squares_in
from app.rules.position import Position

WEIGHT_LIMIT = 1e6
"""Sound weights are smaller than this in size."""


class Term(NamedTuple):
    name: str
    weight: float
    feature: float
    squares: tuple[int, ...]


class Explanation(NamedTuple):
    value: float
    terms: list[Term]
    tables: float
    """The part of the value that comes from weights with no name."""


@dataclass(frozen=True, eq=False)
class Model:
    """Shared between threads, so only a learner changes weights, and only in its own `copy()`."""

    feature_set: FeatureSet
    names: tuple[str, ...]
    weights: Floats

    @classmethod
    def blank(cls, features: str | Sequence[str]) -> Self:
        return cls.of_zeros(*choose_features(features))

    @classmethod
    def of_zeros(cls, feature_set: FeatureSet, names: tuple[str, ...]) -> Self:
        return cls(feature_set, names, np.zeros(feature_set.size))

    @classmethod
    def untrained(cls, feature_set: FeatureSet, names: tuple[str, ...]) -> Self:
        model = cls.of_zeros(feature_set, names)
        if first_weights := feature_set.representation.first_weights:
            model.own_weights[:] = first_weights(model.named_size)
        return model

    def copy(self) -> Self:
        return replace(self, weights=self.weights.copy())

    def only_to_play(self) -> Self:
        """A view of the weights without what only learning reads: visits and the window."""
        end = self.feature_set.layout.visits or self.feature_set.weight_count
        return replace(self, weights=self.weights[:end])

    def __reduce__(self) -> tuple[Any, ...]:
        """Kernels go by name, and addresses not at all: they mean nothing in another process."""
        kind = self.feature_set
        shape = kind.name, kind.looks_ahead, kind.representation.name, kind.memory
        return _unpickled, (*shape, self.names, self.weights)

    @cached_property
    def places(self) -> dict[str, int]:
        return self.feature_set.places(self.names)

    @property
    def looks_ahead(self) -> bool:
        """If not, V only ranks the moves from one position, and no search may use it."""
        return self.feature_set.looks_ahead

    @property
    def named_size(self) -> int:
        """Weights before this index have names; the rest are table entries."""
        return len(self.feature_set.layout.features)

    @property
    def own_weights(self) -> Floats:
        """A view of those that the representation adds."""
        return self.weights[self.feature_set.layout.size : self.feature_set.weight_count]

    @property
    def memory(self) -> Floats:
        """A view of what the learning method keeps."""
        return self.weights[self.feature_set.weight_count :]

    @property
    def named_weights(self) -> dict[str, float]:
        return self.by_name(self.weights)

    def by_name(self, weights: Floats) -> dict[str, float]:
        return self.feature_set.by_name(self.names, weights)

    def with_weights(self, weights: Mapping[str, float]) -> Self:
        changed = self.copy()
        for name, weight in weights.items():
            if name not in self.places:
                raise InvalidError(f"The agent has no feature {quoted(name)}.", "unknown_feature")
            if not abs(weight) < WEIGHT_LIMIT:
                raise InvalidError(
                    f"The weight of {name} must be under 1,000,000 in size.", "unsound_weights"
                )
            if weight and not self.feature_set.representation.weighs_features:
                raise InvalidError(
                    f"A {self.feature_set.representation.name} agent has no weight for a single "
                    "feature, so none can be set.",
                    "no_named_weights",
                )
            changed.weights[self.places[name]] = weight
        return changed

    @cached_property
    def evaluator(self) -> Evaluator:
        """Valid only while this model lives."""
        return self._evaluator(self.feature_set.representation.kernel or self.feature_set.terms)

    @cached_property
    def linear_part(self) -> Evaluator:
        """Whatever the representation, this lists the features themselves."""
        return self._evaluator(self.feature_set.terms)

    def _evaluator(self, kernel: Callable[..., float]) -> Evaluator:
        return Evaluator.new(
            value_kernel=VALUE_KERNEL.address(kernel),
            terms_kernel=TERMS_KERNEL.address(kernel),
            features_kernel=TERMS_KERNEL.address(self.feature_set.terms),
            first_own=self.feature_set.layout.size,
            weights=address_of(self.weights),
            visits=self.feature_set.layout.visits,
            left_out=(1 << self.named_size) - 1 - sum(1 << i for i in self.places.values()),
        )

    def explain(self, position: Position) -> Explanation:
        linear = self._explain_linear_part(position)
        if self.feature_set.representation.kernel is None:
            return linear
        value, _ = terms_of(position.board, self.evaluator)
        return Explanation(value, linear.terms, value - linear.value)

    def _explain_linear_part(self, position: Position) -> Explanation:
        value, listed = terms_of(position.board, self.linear_part)
        indexes, xs = listed.index[: listed.count], listed.x[: listed.count]
        row = {index: row for row, index in enumerate(indexes.tolist())}
        terms = [
            Term(
                name,
                float(self.weights[index]),
                float(xs[row[index]]),
                squares_in(int(listed.squares[row[index]]), position.turn),
            )
            for name, index in self.places.items()
        ]
        unnamed = indexes >= self.named_size
        return Explanation(value, terms, float(self.weights[indexes[unnamed]] @ xs[unnamed]))

    def features(self, position: Position) -> dict[str, float]:
        return {term.name: term.feature for term in self._explain_linear_part(position).terms}


def _unpickled(
    features: str,
    looks_ahead: bool,
    representation: str,
    memory: int,
    names: tuple[str, ...],
    weights: Floats,
) -> Model:
    feature_set = replace(
        FEATURE_SETS[features],
        looks_ahead=looks_ahead,
        representation=representation_named(representation),
        memory=memory,
    )
    return Model(feature_set, names, weights)


def terms_of(board: Board, evaluator: Evaluator) -> tuple[float, Terms]:
    """V(b), and the terms that add up to it."""
    terms = Terms.new(evaluator=evaluator)
    return _list_terms(*board, terms), terms


@jit
def _list_terms(own: int, opponent: int, kings: int, terms: Terms) -> float:
    return list_terms(Board(own, opponent, kings), terms)
