import pytest
from fastapi.testclient import TestClient

from app.api.application import create_app
from app.services.crownhead import Crownhead
from app.settings import Settings
from tests.compile_kernels import make_stocked_database
from tests.support import LiveServer, copy_database


@pytest.fixture(scope="session")
def stocked_database(tmp_path_factory):
    """Made once, with the kernels compiled, so that each test can start from a copy."""
    return make_stocked_database(tmp_path_factory.mktemp("stocked"))


@pytest.fixture
def database_path(stocked_database, tmp_path):
    return copy_database(stocked_database, tmp_path)


@pytest.fixture
def crownhead(database_path):
    services = Crownhead(Settings(db=database_path, workers=2))
    yield services
    services.close()


@pytest.fixture
def client(crownhead):
    with TestClient(create_app(crownhead), base_url="http://localhost") as client:
        yield client


@pytest.fixture
def live_server(database_path):
    """A real server process, on a fresh database."""
    with LiveServer(database_path) as server:
        yield server
