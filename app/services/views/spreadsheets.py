"""Charts' data as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from app.schemas.charts import PeoplePoint
from app.schemas.experiments import Experiment, Pairing, Trial
from app.schemas.jobs import CurvePoint, Tally

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
TALLY_COLUMNS = [
    *("wins", "draws", "losses"),
    *(f"{share}_{end}" for share in ("win", "draw", "loss") for end in ("low", "high")),
]
MEASURES = ("mean_squared_error", "held_out_error", "rating")


def format_csv(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def records_csv(header: Sequence[str], records: Iterable[object]) -> str:
    return format_csv(header, ([getattr(record, name) for name in header] for record in records))


def _inert(cell: object) -> object:
    """A spreadsheet would run such text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell


def _cells(tally: Tally | None) -> list[float | None]:
    if tally is None:
        return [None] * len(TALLY_COLUMNS)
    bands = *tally.win_band, *tally.draw_band, *tally.loss_band
    return [tally.wins, tally.draws, tally.losses, *bands]


def curve_csv(curve: Iterable[CurvePoint]) -> str:
    plain = ["version", "games_learned", *MEASURES]
    rows = (
        [getattr(point, name) for name in plain]
        + [*(point.rating_interval or (None, None)), point.opponent, *_cells(point.results)]
        for point in curve
    )
    return format_csv([*plain, "rating_low", "rating_high", "opponent", *TALLY_COLUMNS], rows)


def people_csv(points: Iterable[PeoplePoint]) -> str:
    recent = [f"recent_{name}" for name in TALLY_COLUMNS]
    rows = (
        [p.games, p.game_id, p.version, p.created_at, *_cells(p.total), *_cells(p.recent)]
        for p in points
    )
    return format_csv(["games", "game_id", "version", "created_at", *TALLY_COLUMNS, *recent], rows)


def experiment_csv(experiment: Experiment) -> str:
    """A row for each arm, measure and number of games."""
    rows = (
        [arm.label, measure, *cells]
        for arm in experiment.arms or []
        for measure, spread in (
            {name: getattr(arm, name) for name in MEASURES} | arm.weights
        ).items()
        for cells in zip(arm.games_learned, arm.seeds, *vars(spread).values(), strict=True)
        if cells[-1] is not None
    )
    header = ["arm", "measure", "games_learned", "seeds", "mean", "deviation", "least", "most"]
    return format_csv(header, rows)


def trials_csv(labels: Sequence[str], trials: Sequence[Trial]) -> str:
    names = list(dict.fromkeys(name for trial in trials for name in trial.points[0].weights))
    rows = (
        [labels[trial.arm], trial.seed, point.games_learned]
        + [getattr(point, name) for name in MEASURES]
        + [point.weights.get(name) for name in names]
        for trial in trials
        for point in trial.points
    )
    return format_csv(["arm", "seed", "games_learned", *MEASURES, *names], rows)


def pairings_csv(pairings: Iterable[Pairing]) -> str:
    plain = ["name", "opponent", "wins", "draws", "losses", "share", "elo"]
    rows = ([*(getattr(one, name) for name in plain), *one.elo_interval] for one in pairings)
    return format_csv([*plain, "elo_low", "elo_high"], rows)
