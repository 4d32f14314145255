"""The design tree, with what a partial choice leaves open."""

from app.evaluation.catalog import choose_features
from app.learning import tree
from app.learning.blueprint import default_design
from app.learning.choices import TREE
from app.schemas.agents import ShownDesign
from app.schemas.design_tree import Branch, Choice, DesignTree, PartialPath


def describe_tree(made: PartialPath) -> DesignTree:
    path = {choice: name for choice, name in made.model_dump().items() if name}
    if made.features:
        path["features"] = choose_features(made.features)[0].name
    tree.check_names(path)
    refused, whole = tree.conflict_in(path) or tree.missing_library(path), tree.completed(path)
    defaults = None if refused else ShownDesign(**vars(default_design(whole)))
    if defaults and "starts" in whole:
        whole["starts"] = defaults.starts = path.get("starts", defaults.starts)
    choices = [
        Choice(
            name=choice,
            question=question,
            belongs_to=belongs_to,
            chosen=whole.get(choice),
            branches=[
                Branch(
                    name=name,
                    sentence=branch.sentence,
                    refused=tree.why_refused(path, choice, name),
                )
                for name, branch in branches.items()
            ],
        )
        for choice, (question, belongs_to, branches) in TREE.items()
    ]
    features = None
    if not refused:
        features = list(choose_features(made.features or tree.default_features(path))[1])
    return DesignTree(choices=choices, refused=refused, features=features, defaults=defaults)
