from contextlib import ExitStack

import httpx
import pytest

from tests.support import LiveServer, copy_database, ok

TOKEN = "a-token-for-tests"


class School:
    """A shared server, the token's holder, and as many guests as a test needs."""

    def __init__(self, database_path):
        self.server = LiveServer(database_path, "--host", "0.0.0.0", CROWNHEAD_TOKEN=TOKEN)
        self.clients = ExitStack()
        self.owner = self.stranger(headers={"Authorization": f"Bearer {TOKEN}"})

    def stranger(self, **options):
        client = httpx.Client(
            base_url=f"{self.server.url}/api", timeout=30, trust_env=False, **options
        )
        return self.clients.enter_context(client)

    def open(self):
        self.secret = ok(self.owner.post("/classroom/link"))["link"].partition("/#class=")[2]

    def guest(self):
        client = self.stranger()
        session = ok(client.post("/classroom/join", json={"secret": self.secret}))
        client.guest, [client.learner] = session["guest"], session["agents"]
        return client

    def stop(self):
        self.clients.close()
        return self.server.stop()


@pytest.fixture(scope="session")
def running_school(stocked_database, tmp_path_factory):
    school = School(copy_database(stocked_database, tmp_path_factory.mktemp("school")))
    yield school
    assert school.stop() == ""


@pytest.fixture
def school(running_school):
    running_school.open()
    yield running_school
    assert running_school.owner.delete("/classroom/guests").status_code == 204
