"""A game from start to end, and what can be done along the way."""

import pytest
from playwright.sync_api import expect


def test_a_whole_game_by_clicking_changes_the_weights_without_a_reload(play, api, pupil):
    play.start(agent=pupil, level=3)
    expect(play.weights).to_have_text(["0.00"] * 7)
    play.page.evaluate("window.neverReloaded = true")

    while (game := play.click_first_legal_move())["result"] is None:
        pass

    assert game["result"] != "draw", "a draw teaches zero weights nothing"
    lesson = api.get(f"/games/{game['id']}/lesson").json()
    expect(play.page.locator(".lesson li")).to_have_text(lesson["summary"])
    expect(play.version).to_have_text("version 1 · 1 game learned")
    expect(play.page.locator(".was").nth(1)).to_have_text("was 0.00")
    assert play.shown_weights() == pytest.approx(list(lesson["weights_after"].values()), abs=0.006)
    expect(play.page.locator(".history canvas")).to_be_visible()
    assert play.page.evaluate("window.neverReloaded")

    play.button("Play again").click()
    play.expect_turn()
    assert play.game()["id"] != game["id"]


def test_a_newcomer_gets_a_game_and_finds_it_again(play):
    play.land()
    assert play.game()["agent"] == "novice"
    game = play.click_first_legal_move()
    play.page.goto("about:blank")
    play.land()
    assert play.game()["id"] == game["id"]
    play.board.expect_position(game["fen"])


def test_review_by_keys_and_clicks_leaves_the_game_alone(play, api):
    play.start()
    game = play.click_first_legal_move()
    plies = api.get(f"/games/{game['id']}/plies").json()["items"]
    play.page.keyboard.press("Home")
    play.board.expect_position(plies[0]["fen"])
    play.board.click(11)
    play.board.expect_marked("selected", [])
    play.moves.first.click()
    play.board.expect_position(plies[1]["fen"])
    play.page.keyboard.press("ArrowRight")
    play.board.expect_position(game["fen"])
    play.expect_turn()


def test_takeback_during_a_game_and_after_its_end(play):
    start = play.start()
    expect(play.button("Take back")).to_be_disabled()
    play.click_first_legal_move()
    play.button("Take back").click()
    play.board.expect_position(start["fen"])
    expect(play.moves).to_have_count(0)

    play.expect_turn()
    play.click_first_legal_move()
    play.button("Resign").click()
    play.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(play.status).to_have_text("novice won")
    expect(play.page.locator(".lesson")).to_contain_text(play.game()["not_learned"])
    play.button("Take back").click()
    play.expect_turn()
    assert play.game()["id"] != start["id"]
    play.board.expect_position(start["fen"])


def test_an_early_draw_offer_is_declined(play):
    play.start()
    play.button("Offer draw").click()
    expect(play.status).to_have_text("novice declines the draw.")


def test_a_new_game_as_white_against_another_agent(play, api):
    play.land()
    play.button("New game").click()
    dialog = play.page.get_by_role("dialog")
    for group, value in [("agent", "club"), ("level", "1"), ("color", "white")]:
        dialog.locator(f'[name="{group}"][value="{value}"]').check()
    play.button("Start").click()

    expect(play.weights).to_have_count(len(api.get("/agents/club").json()["weights"]))
    game = play.game()
    assert (game["agent"], game["level"], game["color"]) == ("club", 1, "white")
    play.board.expect_position(game["fen"])
    assert play.board.centre(32)[1] > play.board.centre(1)[1]
    play.button("Flip the board").click()
    play.board.expect_position(game["fen"])
    play.page.wait_for_function(
        """() => document.querySelector('[data-square="32"]').offsetTop === 0"""
    )


def test_the_value_is_the_sum_of_its_terms_and_a_feature_lights_its_squares(play, api):
    weights = {"bias": 1, "own_pieces": 3, "opponent_pieces": -2}
    api.post("/agents", json={"name": "counter", "weights": weights}).raise_for_status()
    play.start(agent="counter", fen="B:W29,30:B1,2,3")
    row = play.page.locator('[data-feature="own_pieces"]')
    expect(row.locator(".product")).to_have_text("+9.00")
    expect(play.page.locator(".weight-table tfoot td")).to_have_text("+6.00")
    row.hover()
    play.board.expect_marked("highlighted", [1, 2, 3])


def test_two_agents_play_a_ballot_and_can_be_paused_and_stepped(play):
    play.start()
    play.button("New game").click()
    play.page.get_by_label("Two agents").check()
    play.page.get_by_role("combobox", name="Opening").select_option("11-15 23-19 8-11")
    play.button("Start").click()
    expect(play.moves.nth(3)).to_be_visible()
    play.button("Pause").click()
    game = play.game()
    assert (game["rival"], game["moves"][:3]) == ("club", ["11-15", "23-19", "8-11"])
    play.button("Step").click()
    expect(play.moves.nth(len(game["moves"]))).to_be_visible()
    expect(play.button("Run")).to_be_visible()
