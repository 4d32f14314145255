"""The feature sets, and a user's choice among their features."""

from collections.abc import Sequence

from app.errors import InvalidError
from app.evaluation.classic import CLASSIC
from app.evaluation.feature_set import FeatureSet
from app.evaluation.patterns import PATTERNS
from app.evaluation.textbook import TEXTBOOK
from app.notation.typed_text import quoted

FEATURE_SETS = {feature_set.name: feature_set for feature_set in (TEXTBOOK, CLASSIC, PATTERNS)}


def choose_features(choice: str | Sequence[str]) -> tuple[FeatureSet, tuple[str, ...]]:
    """A set's name, or named features in a list or with commas, as a set and the names used."""
    if isinstance(choice, str):
        if choice in FEATURE_SETS:
            feature_set = FEATURE_SETS[choice]
            return feature_set, tuple(feature.name for feature in feature_set.default_features)
        if "," not in choice and not CLASSIC.places({choice}):
            raise InvalidError(
                f"There is no feature set {quoted(choice)}. Choose {', '.join(FEATURE_SETS)}.",
                "unknown_feature",
            )
        choice = choice.replace(",", " ").split()
    if not choice:
        raise InvalidError("The list of features is empty: name at least one.", "unknown_feature")
    wanted = {"bias", *choice}
    for feature_set in (TEXTBOOK, CLASSIC):
        names = tuple(f.name for f in feature_set.layout.features if f.name in wanted)
        if len(names) == len(wanted):
            return feature_set, names
    unknown = next(name for name in choice if name not in names)
    raise InvalidError(
        f"There is no feature {quoted(unknown)} in the textbook or classic set.", "unknown_feature"
    )
