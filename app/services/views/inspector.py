"""The lesson inspector: one example's update, worked out again from what was stored."""

import numpy as np
import sqlalchemy as sa

from app.compiled.records import Floats
from app.errors import InvalidError, NotFoundError
from app.evaluation.model import WEIGHT_LIMIT, Model
from app.evaluation.terms import VISIT_SLOTS
from app.learning.design import Design
from app.learning.generalizer import FRESH_VISITS
from app.learning.learner import Lesson
from app.learning.methods import method_of
from app.learning.probe import all_terms
from app.notation.fen import format_fen
from app.rules.game import Game
from app.schemas.inspector import InspectedStep, TableUpdate, Target, Update
from app.services.versions import Versions
from app.storage import agents, games, lessons, snapshots
from app.storage.agents import StoredAgent
from app.storage.database import Database


class Inspector:
    def __init__(self, database: Database, versions: Versions) -> None:
        self.database, self.versions = database, versions

    def step(self, game_id: int, step: int) -> InspectedStep:
        with self.database.read() as connection:
            game = games.with_id(connection, game_id).game
            found = lessons.of_game(connection, game_id)
            if found is None:
                raise NotFoundError("The game has no lesson.", "no_lesson")
            agent = agents.with_id(connection, found.agent_id)
            design = agents.design_behind(connection, agent, found.version)
            if reason := method_of(design).no_steps:
                raise InvalidError(reason, "not_inspectable")
            visits, exact = self._visits_after(connection, agent, found.version)
        lesson, steps = found.lesson, found.lesson.steps.tolist()
        if not 0 <= step < len(steps):
            raise NotFoundError(f"The lesson has {len(steps)} steps, from 0.", "unknown_step")

        # Only the named weights are stored with a lesson. Each error is stored too, so their
        # updates can be made again exactly, without the tables.
        model = Model.of_zeros(agent.feature_set, agent.feature_names)
        model.weights[: model.named_size] = lesson.weights_before
        target = _target(game, model, design, lesson, steps[step][0])
        examples = [all_terms(model, game.position_at(ply).board) for ply, _, _ in steps]
        if visits is not None:
            is_counting = visits < WEIGHT_LIMIT - 1
            for indexes, xs in examples:
                np.subtract.at(
                    visits, indexes % VISIT_SLOTS, xs**2 * is_counting[indexes % VISIT_SLOTS]
                )
        for number in range(step + 1):
            (ply, wanted, prediction), (indexes, xs) = steps[number], examples[number]
            named, squared_length = indexes < model.named_size, float(xs @ xs)
            size = lesson.rate * (wanted - prediction) / (squared_length if design.normalize else 1)
            paces = np.ones(len(xs))
            if visits is not None:
                for term, slot in enumerate(indexes % VISIT_SLOTS):
                    visits[slot] += xs[term] ** 2 * is_counting[slot]
                    paces[term] = (1 + visits[slot] / FRESH_VISITS) ** -0.5
            if number < step:
                model.weights[indexes[named]] += (size * xs * paces)[named]

        position, gains = game.position_at(ply), size * xs**2 * paces
        pace_at = dict(zip(indexes.tolist(), paces.tolist(), strict=True))
        pace_of = {name: pace_at[place] for name, place in model.places.items()}
        named_value, terms, _ = model.explain(position)
        table_length = float(xs[~named] @ xs[~named])
        tables = TableUpdate(
            entries=int((xs[~named] != 0).sum()),
            value=prediction - named_value,
            squared_length=table_length,
            change=gains[~named].sum(),
        )
        successor = min(ply + 2, len(game.moves))
        return InspectedStep(
            game_id=game_id,
            version=found.version,
            step=step,
            steps=len(steps),
            ply=ply,
            turn=position.turn,
            fen=format_fen(position),
            moves=[move.text for move in game.moves[ply:successor]],
            successor_fen=format_fen(game.position_at(successor)),
            target=target,
            prediction=prediction,
            error=wanted - prediction,
            rate=lesson.rate,
            normalize=design.normalize,
            squared_length=squared_length,
            step_size=size,
            prediction_after=prediction + gains.sum(),
            terms=[
                Update(
                    **term._asdict(),
                    pace=pace_of[term.name],
                    change=size * term.feature * pace_of[term.name],
                    weight_after=term.weight + size * term.feature * pace_of[term.name],
                )
                for term in terms
            ],
            tables=tables if agent.feature_set.has_unnamed else None,
            exact=exact,
        )

    def _visits_after(
        self, connection: sa.Connection, agent: StoredAgent, version: int
    ) -> tuple[Floats | None, bool]:
        """How much each weight had been trained, and whether that is of this very version."""
        if not (first := agent.feature_set.layout.visits):
            return None, True
        [row], _ = snapshots.page(connection, agent, 1, version - 1)
        weights = self.versions.model_of(connection, agent, row).weights
        return weights[first : first + VISIT_SLOTS].copy(), row.version == version


def _target(game: Game, before: Model, design: Design, lesson: Lesson, ply: int) -> Target:
    targets = dict(lesson.steps[["ply", "target"]].tolist())
    value, lambda_, later = targets[ply], design.lambda_, targets.get(ply + 2)
    known = {"value": value, "lambda_": lambda_}
    if design.critic == "search":
        explanation = (
            f"V_train(b) blends what a search from b found ({1 - lambda_:g} of it) with the "
            f"target of the next position ({lambda_:g}), turned to this side and discounted by "
            f"{design.discount:g}. Where the search's move was not played, only the search counts; "
            "where the move was forced, only what followed. The searches' values are not stored."
        )
        return Target(**known, method="search", explanation=explanation, successor_target=later)
    if later is None:
        fate = "won" if value > 0 else "lost" if value < 0 else "drawn"
        explanation = f"The game ends before this side moves again, {fate}: V_train(b) = {value:g}."
        return Target(**known, method="result", explanation=explanation)

    guess: float | None = before.explain(game.position_at(ply + 2)).value
    if before.feature_set.has_unnamed:
        guess = (value - lambda_ * later) / (1 - lambda_) if lambda_ < 1 else None
    explanation = "V_train(b) = V(Successor(b)), with the weights from before this lesson."
    if lambda_:
        explanation = (
            f"V_train(b) = {1 - lambda_:g} * V(Successor(b)) + {lambda_:g} * "
            "V_train(Successor(b)), with the weights from before this lesson."
        )
    return Target(
        **known,
        method="successor",
        explanation=explanation,
        successor_value=guess,
        successor_target=later,
    )
