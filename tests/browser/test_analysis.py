"""The analysis board, the position editor and a game's review."""

import re

from playwright.sync_api import expect

# After 10-14 White takes Black's only man. After 10-15 it goes on to crown.
ON_THE_BRINK = "B:W17:B10"


def test_variations_are_analysed_kept_and_saved(play, api):
    page, moves = play.page, play.page.locator(".tree button")
    page.goto("/#/analysis")
    expect(page.locator(".board-arrows g")).to_have_count(3)
    expect(page.locator(".depth")).to_contain_text(re.compile(r"Depth \d"))
    page.get_by_role("switch").uncheck()
    expect(page.locator(".board-arrows g")).to_have_count(0)

    play.board.click(11, 15)
    expect(moves).to_have_text(["11-15"])
    page.keyboard.press("ArrowLeft")
    play.board.click(9, 14)
    expect(moves).to_have_text(["11-15", "1. 9-14"])
    play.button("Make this the main line").click()
    play.button("Comment on this move").click()
    page.get_by_role("textbox", name="Comment").fill("Double corner")
    play.button("Done").click()

    page.reload()
    expect(moves).to_have_text(["9-14", "1. 11-15"])
    expect(page.get_by_role("switch")).not_to_be_checked()
    play.button("Save to library").click()
    play.button("Save").click()
    page.wait_for_url(re.compile(r"analysis/\d+"))
    pdn = api.get(f"/games/{page.url.rpartition('/')[2]}/pdn").text
    assert re.search(r"1\. 9-14 \{Double corner\} \(\s*1\. 11-15\s*\)", pdn)


def test_a_position_is_set_up_analysed_and_played_on(play):
    page, fen = play.page, play.page.get_by_label("FEN", exact=True)
    page.goto("/#/editor")
    fen.fill("w:b9:w22")
    fen.press("Enter")
    play.board.expect_position("W:W22:B9")
    play.board.drag(9, 14)
    page.get_by_role("radio", name="White king").check()
    play.board.click(10, 22)
    expect(fen).to_have_value("W:WK10,K22:B14")

    play.button("Analyse").click()
    expect(page.locator(".lead")).to_have_text("White wins")
    expect(page.locator(".best-lines button").first).to_contain_text("10x17")
    play.button("Play on from here").click()
    play.button("Start").click()
    play.expect_turn()
    assert (play.game()["fen"], play.game()["color"]) == ("W:WK10,K22:B14", "white")


def test_a_review_marks_a_blunder_which_can_be_tried_again(play, api):
    game = api.post("/games", json={"fen": ON_THE_BRINK, "level": 1}).json()
    api.post(f"/games/{game['id']}/moves", json={"move": "10-14"}).raise_for_status()
    page = play.page
    page.goto(f"/#/game/{game['id']}")
    page.get_by_role("link", name="Review").click()
    page.locator(".faults").get_by_role("button", name="1. 10-14??").click()
    expect(page.locator(".verdict")).to_contain_text("10-14 is a blunder. 10-15 was better.")
    expect(page.locator(".review-graph .dot")).to_have_count(1)
    play.button("Try again from here").click()
    play.expect_turn()
    assert play.game()["fen"] == ON_THE_BRINK

    play.button("Hint").click()
    expect(play.status).to_have_text("Hint: 10-15")
    expect(page.locator(".board-arrows g")).to_have_count(1)
