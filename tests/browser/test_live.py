"""What reaches the page without being asked for."""

import pytest
from playwright.sync_api import expect

from tests.browser.play_page import PlayPage

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_second_tab_follows_and_catches_up_after_being_hidden(play, open_tab, api):
    play.start()
    second = PlayPage(open_tab(), api)
    second.page.goto(play.page.url)
    second.expect_turn()
    second.board.expect_position(play.click_first_legal_move()["fen"])

    second.page.evaluate(SET_HIDDEN, True)
    game = play.click_first_legal_move()
    expect(second.moves).to_have_count(2)
    second.page.evaluate(SET_HIDDEN, False)
    second.board.expect_position(game["fen"])


def test_a_lost_stream_is_reopened_and_what_was_missed_is_fetched(play, api):
    play.page.route("**/api/events", lambda route: route.fulfill(status=204))
    game = play.start()
    expect(play.page.get_by_text("Reconnecting")).to_be_visible()
    game = api.post(f"/games/{game['id']}/moves", json={"move": "11-15"}).json()
    play.page.unroute("**/api/events")
    play.board.expect_position(game["fen"])
    expect(play.page.get_by_text("Reconnecting")).to_be_hidden()


def test_training_moves_the_weights_and_draws_their_history(play, api, pupil):
    play.start(agent=pupil)
    play.button("Train 10,000 games").click()
    expect(play.page.locator(".train")).to_contain_text("Learned from 10,000 games.")
    expect(play.version).to_contain_text("10,000 games learned")
    expect(play.page.locator(".history canvas")).to_be_visible()
    stored = api.get(f"/agents/{pupil}").json()["weights"]
    expect(play.weights.nth(1)).to_have_text(f"{stored['own_pieces']:+.2f}")
    assert play.shown_weights() == pytest.approx(list(stored.values()), abs=0.006)


def test_a_run_started_elsewhere_shows_its_progress_and_can_be_stopped(play, api, pupil):
    play.start(agent=pupil)
    run = api.post("/runs", json={"agent": pupil, "games": 10_000_000}).json()
    expect(play.page.get_by_role("progressbar")).to_be_visible()
    expect(play.version).not_to_contain_text("version 0")
    api.post(f"/runs/{run['id']}/pause")
    play.button("Resume").click()
    expect(play.button("Resume")).to_be_hidden()
    play.button("Stop").click()
    expect(play.page.locator(".train")).to_contain_text("Stopped after")
    assert api.get(f"/runs/{run['id']}").json()["status"] == "stopped"


def test_a_game_outlives_its_deleted_agent(play, api, pupil):
    game = play.start(agent=pupil)
    expect(play.weights).to_have_count(7)
    expect(play.page.locator(".product").first).to_have_text("0.00")
    api.delete(f"/agents/{pupil}").raise_for_status()
    expect(play.page.locator(".learning")).to_be_hidden()
    play.board.expect_position(game["fen"])


def test_the_board_shows_while_kernels_compile(play):
    play.page.route("**/api/health", lambda route: route.fulfill(json={"ready": False}))
    play.page.goto("/")
    expect(play.page.get_by_text("Compiling the engine")).to_be_visible()
    expect(play.page.locator(".piece")).to_have_count(24)
    play.page.unroute("**/api/health")
    play.expect_turn()
    expect(play.page.get_by_text("Compiling the engine")).to_be_hidden()
