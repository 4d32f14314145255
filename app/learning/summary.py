"""A lesson in a few plain sentences."""

from collections.abc import Mapping

from app.evaluation.feature_set import FeatureSet

SENTENCES = 4


def summarize(
    feature_set: FeatureSet, before: Mapping[str, float], after: Mapping[str, float]
) -> list[str]:
    """About the weights that moved most."""
    phrases = {feature.name: feature.phrase for feature in feature_set.layout.features}
    moved = [name for name in after if name != "bias" and after[name] != before[name]]
    moved.sort(key=lambda name: -abs(after[name] - before[name]))
    sentences = [_sentence(phrases[name], before[name], after[name]) for name in moved[:SENTENCES]]
    if feature_set.has_tables:
        return ["Most of the lesson went into the board patterns of this game.", *sentences]
    if elsewhere := feature_set.representation.lesson:
        return [*sentences, elsewhere]
    if feature_set.memory:
        return [*sentences, "The game joined the window of recent examples that it fits at once."]
    return sentences or ["The game went just as the weights predicted, so none of them moved."]


def _sentence(phrase: str, before: float, after: float) -> str:
    places = next((n for n in range(1, 6) if round(after, n) != round(before, n)), 6)
    now = f"{phrase.capitalize()} is {'good' if after > 0 else 'bad'}: {after:+.{places}f} each"
    if before == 0:
        return f"{now}."
    return f"{now}, {'up' if after > before else 'down'} from {before:+.{places}f}."
