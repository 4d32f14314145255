"""Pins the search and the learner against accidents. After a change that is meant, make the stock
agents again, and put the new figures here."""

import hashlib

from app.evaluation.model import Model
from app.learning.defaults import DEFAULT_DESIGNS
from scripts.make_stock import Stage, train


def test_the_recipe_still_leads_to_the_shipped_champion():
    design = DEFAULT_DESIGNS["patterns"]
    model = train(Model.blank("patterns"), design, 0, Stage(games=512, depth=3))
    model = train(model, design, 512, Stage(games=32, depth=7))
    assert hashlib.sha256(model.weights.tobytes()).hexdigest()[:16] == "db31c7568e6016ef"
