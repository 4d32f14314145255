import threading

import pytest

from app.schemas.jobs import Job
from app.services.jobs.queue import JobKind
from app.storage import jobs
from tests.support import wait_for


@pytest.mark.parametrize(("wish", "status"), [(None, "done"), ("stopped", "stopped")])
def test_a_wish_that_comes_while_a_paused_job_saves_its_work_is_not_lost(crownhead, wish, status):
    saving, saved = threading.Event(), threading.Event()

    def work(control):
        if saving.is_set():
            return True
        wait_for(control.should_halt)
        saving.set()
        saved.wait(30)
        return False

    def want(what):
        with crownhead.database.write() as connection:
            jobs.update(connection, job.id, wanted=what)

    service = crownhead.jobs
    service.kinds["slow"] = JobKind(work, lambda _, job: Job(**Job.fields_of(job)))
    job = service.submit("slow", None, {}, {})
    wait_for(lambda: service.get("slow", job.id).status == "running")
    want("paused")
    assert saving.wait(30)
    want(wish) if wish else service.resume("slow", job.id)
    saved.set()
    assert service.when_at_rest("slow", job.id).status == status
