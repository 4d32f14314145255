"""A lesson in a few plain sentences."""

from collections.abc import Mapping

from app.evaluation.feature_set import FeatureSet

SENTENCES = 4
MOST_PLACES = 6


def summarize(
    feature_set: FeatureSet, before: Mapping[str, float], after: Mapping[str, float]
) -> list[str]:
    """About the weights that moved most."""
    phrases = {feature.name: feature.phrase for feature in feature_set.layout.features}
    moved = [name for name in after if name != "bias" and after[name] != before[name]]
    moved.sort(key=lambda name: -abs(after[name] - before[name]))
    told = [name for name in moved if _differ(before[name], after[name], MOST_PLACES)][:SENTENCES]
    places = _places([(before[name], after[name]) for name in told])
    sentences = [_sentence(phrases[name], before[name], after[name], places) for name in told]
    if feature_set.has_tables:
        return ["Most of the lesson went into the board patterns of this game.", *sentences]
    if elsewhere := feature_set.representation.lesson:
        return [*sentences, elsewhere]
    if feature_set.memory:
        return [*sentences, "The game joined the window of recent examples that it fits at once."]
    if moved and not sentences:
        return ["The game went so nearly as the weights predicted that they hardly moved."]
    return sentences or ["The game went just as the weights predicted, so none of them moved."]


def _differ(one: float, other: float, places: int) -> bool:
    return round(one, places) != round(other, places)


def _places(moves: list[tuple[float, float]]) -> int:
    """The fewest decimal places that show every move, and the sign of every weight."""
    pairs = [*moves, *((after, 0.0) for _, after in moves if round(after, MOST_PLACES))]
    fitting = (n for n in range(1, MOST_PLACES) if all(_differ(*pair, n) for pair in pairs))
    return next(fitting, MOST_PLACES)


def _signed(weight: float, places: int) -> str:
    sign = "" if round(weight, places) == 0 else "+" if weight > 0 else "\N{MINUS SIGN}"
    return f"{sign}{abs(weight):.{places}f}"


def _sentence(phrase: str, before: float, after: float, places: int) -> str:
    worth = "neither good nor bad" if round(after, places) == 0 else "good" if after > 0 else "bad"
    now = f"{phrase.capitalize()} is {worth}: {_signed(after, places)} each"
    if before == 0:
        return f"{now}."
    return f"{now}, {'up' if after > before else 'down'} from {_signed(before, places)}."
