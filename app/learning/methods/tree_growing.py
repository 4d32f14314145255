"""Growing rules: split the examples, again and again, where the squared error falls most."""

from sklearn.tree import DecisionTreeRegressor  # type: ignore[import-untyped]

from app.compiled.records import Floats, Integers
from app.evaluation.representations.rules import FIELDS, MOST_QUESTIONS, NODES
from app.learning.learner import Learner
from app.learning.methods.refitting import refitting
from app.learning.probe import named_features

MOST_RULES = 64
FEWEST_EXAMPLES = 20
"""For a rule."""
DIGITS = 4
"""Of a threshold, so that the rule as it is shown is the rule as it is used."""


def fit(learner: Learner, boards: Integers, targets: Floats) -> None:
    grower = DecisionTreeRegressor(
        max_depth=MOST_QUESTIONS,
        max_leaf_nodes=MOST_RULES,
        min_samples_leaf=FEWEST_EXAMPLES,
        random_state=0,
    )
    tree = grower.fit(named_features(learner.model, boards), targets).tree_
    nodes = learner.model.own_weights.reshape(NODES, FIELDS)
    nodes[:] = 0

    def copy(grown: int, node: int) -> None:
        figures = tree.value[grown].item(), tree.n_node_samples[grown]
        if tree.children_left[grown] < 0:
            nodes[node] = 0, 0, *figures
        else:
            nodes[node] = tree.feature[grown], round(tree.threshold[grown], DIGITS), *figures
            copy(tree.children_left[grown], 2 * node + 1)
            copy(tree.children_right[grown], 2 * node + 2)

    copy(0, 0)


learn = refitting(fit)
