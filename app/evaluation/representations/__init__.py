"""The forms that V can take, other than linear. Each is a file that defines REPRESENTATION."""

from importlib import import_module

from app.evaluation.feature_set import LINEAR, Representation


def representation_named(name: str) -> Representation:
    """Imported when first used."""
    if name == LINEAR.name:
        return LINEAR
    found: Representation = import_module(f"{__name__}.{name}").REPRESENTATION
    return found
