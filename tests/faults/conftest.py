import pytest

from tests.support import LiveServer, copy_database


@pytest.fixture(scope="module")
def server(stocked_database, tmp_path_factory):
    """A real server process, which the tests of a module share."""
    with LiveServer(copy_database(stocked_database, tmp_path_factory.mktemp("shared"))) as server:
        yield server
