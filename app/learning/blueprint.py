"""From a path through the design tree to an agent's model and design."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from app.evaluation.catalog import choose_features
from app.evaluation.feature_set import FeatureSet
from app.evaluation.model import Model
from app.evaluation.representations import representation_named
from app.learning.choices import Path
from app.learning.defaults import DEFAULT_DESIGNS
from app.learning.design import AGENT_CHOICES, Design
from app.learning.methods import method_of
from app.learning.tree import check_path, completed, default_features, defaults_along


def default_design(whole: Path) -> Design:
    settings = defaults_along(whole)
    settings.update({choice: whole[choice] for choice in AGENT_CHOICES})
    return replace(DEFAULT_DESIGNS[whole["features"]], **settings)


@lru_cache(maxsize=256)
def shaped(feature_set: FeatureSet, design: Design) -> FeatureSet:
    """A set of the catalog, as an agent of this design uses it."""
    check_path(design.path | {"features": feature_set.name}, to_learn=False)
    return replace(
        feature_set,
        looks_ahead=design.target == "value",
        representation=representation_named(design.representation),
        memory=method_of(design).memory,
    )


def new_agent(features: str | Sequence[str] | None = None, **path: str) -> tuple[Model, Design]:
    """Untrained, with the defaults of its branches."""
    if features is not None:
        path["features"] = choose_features(features)[0].name
    check_path(path)
    feature_set, names = choose_features(features or default_features(path))
    design = default_design(completed(path))
    return Model.untrained(shaped(feature_set, design), names), design
