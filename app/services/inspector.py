"""The lesson inspector: one example's update, worked out again from what was stored."""

from app.errors import NotFoundError
from app.evaluation.model import Model
from app.learning.design import Design
from app.learning.learner import Lesson
from app.learning.probe import all_terms
from app.notation.fen import format_fen
from app.rules.game import Game
from app.schemas.inspector import InspectedStep, TableUpdate, Target, Update
from app.storage import agents, games, lessons
from app.storage.database import Database


class Inspector:
    def __init__(self, database: Database) -> None:
        self.database = database

    def step(self, game_id: int, step: int) -> InspectedStep:
        with self.database.read() as connection:
            game = games.with_id(connection, game_id).game
            found = lessons.of_game(connection, game_id)
            if found is None:
                raise NotFoundError("The game has no lesson.", "no_lesson")
            agent = agents.with_id(connection, found.agent_id)
            design = agents.design_behind(connection, agent, found.version)
        lesson, steps = found.lesson, found.lesson.steps.tolist()
        if not 0 <= step < len(steps):
            raise NotFoundError(f"The lesson has {len(steps)} steps, from 0.", "unknown_step")

        # Only the named weights are stored with a lesson. Each error is stored too, so their
        # updates can be made again exactly, without the tables.
        model = Model.of_zeros(agent.feature_set, agent.feature_names)
        model.weights[: model.named_size] = lesson.weights_before
        target = _target(game, model, design, lesson, steps[step][0])
        for ply, wanted, prediction in steps[: step + 1]:
            position = game.position_at(ply)
            indexes, xs = all_terms(model, position.board)
            named, squared_length = indexes < model.named_size, float(xs @ xs)
            size = lesson.rate * (wanted - prediction) / (squared_length if design.normalize else 1)
            if ply != steps[step][0]:
                model.weights[indexes[named]] += size * xs[named]

        named_value, terms, _ = model.explain(position)
        table_length = float(xs[~named] @ xs[~named])
        tables = TableUpdate(
            entries=int((xs[~named] != 0).sum()),
            value=prediction - named_value,
            squared_length=table_length,
            change=size * table_length,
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
            prediction_after=prediction + size * squared_length,
            terms=[
                Update(
                    **term._asdict(),
                    change=size * term.feature,
                    weight_after=term.weight + size * term.feature,
                )
                for term in terms
            ],
            tables=tables if agent.feature_set.has_tables else None,
        )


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
    if before.feature_set.has_tables:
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
