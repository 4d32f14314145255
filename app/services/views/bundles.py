"""One download of everything about an agent or an experiment."""

import io
import json
import zipfile

from app.schemas.experiments import Experiment, Trial
from app.schemas.jobs import JobFilter
from app.services.agents import Agents
from app.services.jobs.queue import Jobs
from app.services.views import spreadsheets
from app.services.views.history import Histories
from app.storage import agents, games, trials
from app.storage.database import Database

GAME_COLUMNS = ("id", "source", "color", "result", "reason", "lesson_version", "start_fen", "moves")


class Bundles:
    def __init__(
        self, database: Database, agent_service: Agents, histories: Histories, jobs: Jobs
    ) -> None:
        self.database, self.agents, self.histories = database, agent_service, histories
        self.jobs = jobs

    def of_agent(self, name: str) -> bytes:
        with self.database.read() as connection:
            rows = games.finished(connection, agents.named(connection, name).id, GAME_COLUMNS)
            games_csv = spreadsheets.format_csv(GAME_COLUMNS, rows)
        return _zipped(
            {
                f"{name}.crownhead": self.agents.export(name),
                "weights.csv": self.histories.as_csv(name),
                "curve.csv": spreadsheets.curve_csv(self.histories.curve(name)),
                "people.csv": spreadsheets.people_csv(self.histories.against_people(name)),
                "games.csv": games_csv,
                "runs.json": self._runs(name),
            }
        )

    def of_experiment(self, job_id: int) -> bytes:
        experiment = self.jobs.get("experiment", job_id)
        assert isinstance(experiment, Experiment)
        with self.database.read() as connection:
            done = [Trial(**found) for found in trials.of_experiment(connection, job_id)]
        labels = [arm.label for arm in experiment.arms or []]
        return _zipped(
            {
                "experiment.json": experiment.model_dump_json(indent=2),
                "summary.csv": spreadsheets.experiment_csv(experiment),
                "trials.csv": spreadsheets.trials_csv(labels, done),
            }
        )

    def _runs(self, name: str) -> str:
        pages = [self.jobs.page("run", JobFilter(agent=name))]
        while cursor := pages[-1].next:
            pages.append(self.jobs.page("run", JobFilter(agent=name, cursor=int(cursor))))
        runs = [run for page in pages for run in page.items]
        return json.dumps(
            [run.model_dump(mode="json", exclude={"curve"}) for run in runs], indent=2
        )


def _zipped(files: dict[str, str | bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
