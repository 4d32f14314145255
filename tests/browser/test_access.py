"""Access for all: whole games without a mouse, and axe's verdict on every page."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.board_driver import PHONE, path_of
from tests.browser.play_page import PlayPage

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SERIOUS_FAULTS = """async (options) => {
  const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}"""
PLACE_OF_ROUTE = """async () => {
  const { ROUTES } = await import("./js/routes.js");
  const { current } = await import("./js/shell/router.js");
  return [ROUTES.indexOf(current.state.route), ROUTES.length];
}"""
TWO_WAYS_TO_18 = "B:W6,7,14,15,21:B2,3,4"


def tab_to(page, target):
    for _ in range(40):
        page.keyboard.press("Tab")
        if target.evaluate("(node) => node === document.activeElement"):
            return
    raise AssertionError("The Tab key never gets there.")


def test_a_whole_game_by_keyboard_alone(play, pupil):
    play.start(agent=pupil, level=3)
    keyboard = play.page.keyboard
    tab_to(play.page, play.page.get_by_role("grid"))
    for key in ["ArrowRight", "Enter", "ArrowUp", "Enter"]:
        keyboard.press(key)
    game = play.expect_played("10-14")
    expect(play.page.get_by_role("log")).to_contain_text("Black 10 to 14.")
    expect(play.board.square(1)).to_have_accessible_name("1, black man")

    tab_to(play.page, play.page.get_by_label("Type a move"))
    while game["result"] is None:
        move = game["legal_moves"][0]
        keyboard.insert_text(move)
        keyboard.press("Enter")
        game = play.expect_played(move, len(game["moves"]))

    expect(play.page.locator(".result")).to_be_focused()
    tab_to(play.page, play.button("Rematch"))
    keyboard.press("Enter")
    play.expect_turn()
    assert play.game()["color"] == "white"


def test_a_whole_game_by_touch_with_a_choice_between_two_captures(open_tab, api):
    play = PlayPage(open_tab(**PHONE), api)
    play.start(fen=TWO_WAYS_TO_18, mode="friends", black="Ada", white="Bea")
    play.board.tap(2, 18)
    expect(play.status).to_contain_text("More than one capture ends on 18")
    play.board.tap(11, 18)
    play.expect_played("2x11x18")
    play.button("Take back").tap()
    play.board.expect_position(TWO_WAYS_TO_18)
    play.expect_turn()

    moves = ["2x9x18", "21-17", "3x10x19", "17-14", "4-8", "14-10", "18-22", "10-7", "22-25"]
    moves += ["7-3", "8-12", "3-7", "12-16", "7-11", "19-23", "11x20", "23-27", "20-24", "25-29"]
    moves += ["24x31", "29-25", "31-26", "25-22", "26x17"]
    for ply, move in enumerate(moves):
        play.board.tap(*path_of(move))
        play.expect_played(move, ply)
    expect(play.status).to_have_text("Bea won")
    assert play.page.evaluate("document.documentElement.scrollWidth") == 375


def test_axe_finds_no_serious_fault_on_any_page(play, api, pupil, console_errors):
    page = play.page

    def made(path, **body):
        return api.post(path, json=body).raise_for_status().json()["id"]

    game = api.post("/games", json={"agent": pupil, "level": 3, "seed": 1}).json()
    while game["result"] is None:
        game = api.post(f"/games/{game['id']}/moves", json={"move": game["legal_moves"][0]}).json()
    notes = f'[Event "{pupil}"] 1. 11-15 {{Best}} 23-19 (22-18 {{Bold}} 15x22) 2. 8-11 *'
    (noted,) = api.post("/imports", content=notes).json()["game_ids"]
    sweep = {"setting": "lambda", "values": [0, 1]}
    experiment = made("/experiments", vary=sweep, games=4, seeds=2)
    tournament = made("/tournaments", entrants=["novice", pupil], games=2, depth=1)
    # Each address, with something that is there only once its page is full.
    pages = {
        f"/game/{game['id']}": ".lesson li",
        f"/analysis/{game['id']}?review=1": ".review-graph",
        f"/analysis/{noted}?ply=1": ".best-lines strong:not(:empty)",
        "/editor": ".piece",
        f"/library?agent={pupil}": "tbody tr",
        "/record": ".record li",
        "/lab": f"main >> text={pupil}",
        f"/lab/agents/{pupil}": "main canvas",
        f"/lab/lesson/{game['id']}": ".piece",
        "/lab/experiments": "main h2",
        f"/lab/experiments/{experiment}": "main canvas",
        f"/lab/tournaments/{tournament}": "main tbody tr",
        "/lab/guide": "main h2",
        "/lab/design": "main input[type=radio]",
        "/classroom": "main h2",
    }
    page.goto("/#/record")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    faults, visited = [], set()

    def check(where):
        assert console_errors == []
        for theme, options in [("light", {}), ("dark", {"runOnly": ["color-contrast"]})]:
            page.emulate_media(color_scheme=theme)
            found = page.evaluate(SERIOUS_FAULTS, options)
            faults.extend(f"{where}, {theme}: {fault}" for fault in found)
        # To quote an element, axe copies its style attribute, which the page's policy blocks.
        console_errors[:] = [text for text in console_errors if "inline style" not in text]

    for address, content in pages.items():
        page.evaluate("document.querySelector('main').replaceChildren()")
        page.goto(f"/#{address}")
        expect(page.locator(content).first).to_be_visible()
        check(address)
        place, routes = page.evaluate(PLACE_OF_ROUTE)
        visited.add(place)
        if address.startswith("/game/"):
            play.button("New game").click()
            expect(page.get_by_role("dialog")).to_be_visible()
            check("the new game's dialog")
            play.button("Cancel").click()

    assert not faults, "\n".join(faults)
    assert visited == set(range(routes)), "a page is missing from this test"
