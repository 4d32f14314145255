"""What an agent has learned, where that is not a weight for each feature.

A representation's module is imported only for an agent that has it.
"""

import numpy as np

from app.errors import InvalidError
from app.evaluation.model import Model
from app.learning.held_out import whole_sample
from app.schemas.insight import Coverage, Network, Product, Products, Rule, Rules, TableUse, Unit
from app.services.versions import Versions
from app.storage.database import Database

PHASES = ((21, 24), (15, 20), (9, 14), (2, 8))


class Insides:
    def __init__(self, database: Database, versions: Versions) -> None:
        self.database, self.versions = database, versions

    def rules(self, name: str, version: int | None) -> Rules:
        from app.evaluation.representations.rules import rules_of

        model, version = self._model(name, version, "rules")
        found = sorted(rules_of(model), key=lambda rule: -rule.value)
        rules = [Rule(text=str(rule), value=rule.value, examples=rule.examples) for rule in found]
        return Rules(version=version, rules=rules)

    def products(self, name: str, version: int | None) -> Products:
        from app.evaluation.representations.polynomial import PRODUCT_SCALE, factors

        model, version = self._model(name, version, "polynomial")
        names = {place: feature for feature, place in model.places.items()}
        products = [
            Product(features=(names[one], names[other]), weight=weight * PRODUCT_SCALE)
            for (one, other), weight in zip(
                factors(model.named_size), model.own_weights, strict=True
            )
            if one in names and other in names
        ]
        return Products(version=version, products=sorted(products, key=lambda p: -abs(p.weight)))

    def network(self, name: str, version: int | None) -> Network:
        from app.evaluation.representations.network import INPUT_SCALE, OUTPUT_SCALE, UNITS

        model, version = self._model(name, version, "network")
        units = [
            Unit(output=unit[0] * OUTPUT_SCALE, inputs=model.by_name(unit[1:] * INPUT_SCALE))
            for unit in model.own_weights.reshape(UNITS, -1)
        ]
        return Network(version=version, units=units)

    def table_use(self, name: str, version: int | None) -> TableUse:
        from app.evaluation.representations.table import CAPACITY, FIELDS, MEETINGS
        from app.learning.methods.table_filling import has_met

        model, version = self._model(name, version, "table")
        counts, boards = model.own_weights[MEETINGS::FIELDS], whole_sample().boards
        held, again, meetings = int((counts > 0).sum()), int((counts > 1).sum()), int(counts.sum())
        known, pieces = has_met(model, boards), np.bitwise_count(boards[:, 0] | boards[:, 1])
        phases = {(few, many): known[(few <= pieces) & (pieces <= many)] for few, many in PHASES}
        summary = (
            f"Of the {held:,} positions in its table, {again / max(held, 1):.1%} came up in a "
            f"second game. In other players' games it knows {known.mean():.1%} of the positions."
        )
        return TableUse(
            version=version,
            capacity=CAPACITY,
            positions=held,
            met_again=again,
            meetings=meetings,
            repeat_share=1 - held / meetings if meetings else None,
            held_out=[
                Coverage(pieces=phase, positions=len(met), known=int(met.sum()))
                for phase, met in phases.items()
            ],
            summary=summary,
        )

    def _model(self, name: str, version: int | None, representation: str) -> tuple[Model, int]:
        agent, version, _, model = self.versions.named(self.database, name, version)
        if agent.design.representation != representation:
            raise InvalidError(
                f"The representation of {name} is `{agent.design.representation}`, "
                f"not `{representation}`.",
                "other_representation",
            )
        return model, version
