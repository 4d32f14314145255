"""The frame around the pages: addresses, themes, the token, and the API reference."""

from playwright.sync_api import expect

BACKGROUND = "getComputedStyle(document.body).backgroundColor"


def test_an_unknown_address_or_game_leads_back_to_the_board(play, console_errors):
    play.page.goto("/#/nowhere")
    expect(play.page.get_by_role("heading", level=1)).to_have_text("There is no such page")
    play.page.goto("/#/game/999999999")
    expect(play.page.get_by_role("heading", level=1)).to_have_text("The game could not be opened")
    assert "404" in console_errors.pop()
    play.button("Go to the board").click()
    play.expect_turn()


def test_going_back_closes_a_dialog(play):
    play.page.goto("/#/record")
    play.start()
    play.button("New game").click()
    expect(play.page.get_by_role("dialog")).to_be_visible()
    play.page.go_back()
    expect(play.page.get_by_role("dialog")).to_have_count(0)


def test_the_chosen_theme_is_remembered(play):
    play.land()
    light = play.page.evaluate(BACKGROUND)
    play.button("Switch between light and dark").click()
    dark = play.page.evaluate(BACKGROUND)
    play.page.reload()
    assert play.page.evaluate(BACKGROUND) == dark != light


def test_a_token_in_the_link_is_traded_and_leaves_the_address(play):
    with play.page.expect_request("**/api/session") as trade:
        play.page.goto("/#token=se-cret")
    assert trade.value.headers["authorization"] == "Bearer se-cret"
    play.expect_turn()
    assert "se-cret" not in play.page.url


def test_a_missing_token_is_asked_for(play, console_errors):
    refusal = {"detail": "A token is needed.", "code": "token_required"}
    play.page.route("**/api/levels", lambda route: route.fulfill(status=401, json=refusal), times=1)
    play.page.goto("/")
    play.page.get_by_label("Token", exact=True).fill("se-cret")
    with play.page.expect_request("**/api/session") as trade:
        play.button("Continue").click()
    assert trade.value.headers["authorization"] == "Bearer se-cret"
    play.expect_turn()
    assert "401" in console_errors.pop()


def test_the_api_reference_loads_from_this_server_alone(open_tab, shared_server):
    page = open_tab()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/docs")
    expect(page.locator('[data-path="/api/health"]')).to_be_visible()
    assert all(url.startswith((shared_server.url, "data:")) for url in asked)
