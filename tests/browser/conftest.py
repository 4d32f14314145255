"""One Chromium and one server for all browser tests; a fresh, watched profile for each."""

import uuid

import httpx
import pytest
from playwright.sync_api import expect

from benchmarks.chromium import chromium
from tests.browser.play_page import PlayPage
from tests.support import LiveServer, copy_database

WIDE = {"viewport": {"width": 1440, "height": 900}, "reduced_motion": "reduce"}

expect.set_options(timeout=15_000)


# Playwright keeps an event loop running, which must be gone before tests elsewhere start theirs.
@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="package")
def shared_server(stocked_database, tmp_path_factory):
    """A server takes seconds to start. Tests that change an agent use `pupil`, their own."""
    with LiveServer(copy_database(stocked_database, tmp_path_factory.mktemp("browser"))) as server:
        yield server


@pytest.fixture
def console_errors():
    """Must be empty when a test ends: a test that provokes an error takes it out."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def open_tab(browser, shared_server, console_errors):
    """Opens a blank tab. Options are those of Playwright's `new_context`."""
    contexts = []

    def record(message):
        if message.type == "error":
            console_errors.append(message.text)

    def open_one(**options):
        context = browser.new_context(**{"base_url": shared_server.url, **WIDE, **options})
        context.on("console", record)
        context.on("weberror", lambda failure: console_errors.append(str(failure.error)))
        contexts.append(context)
        return context.new_page()

    yield open_one
    for context in contexts:
        context.close()


@pytest.fixture
def page(open_tab):
    return open_tab()


@pytest.fixture
def api(shared_server):
    with httpx.Client(base_url=f"{shared_server.url}/api", timeout=60, trust_env=False) as client:
        yield client
        # Or the next test to arrive would resume them.
        for game in client.get("/games", params={"source": "play"}).json()["items"]:
            if game["result"] is None:
                client.post(f"/games/{game['id']}/resign")


@pytest.fixture
def pupil(api):
    """The name of a new textbook agent, all its weights zero."""
    name = f"pupil-{uuid.uuid4().hex[:8]}"
    api.post("/agents", json={"name": name}).raise_for_status()
    return name


@pytest.fixture
def play(open_tab, api):
    return PlayPage(open_tab(), api)
