"""Importing games, and finding, replaying, exporting and deleting them."""

from playwright.sync_api import expect

GAMES = """[Black "Zoë <b>Quill</b>"] [White "Yves Quill"] [Result "1-0"]
1. 11-15 {Old Faithful} 23-19 (22-18 {Single corner} 15x22) 2. 8-11 1-0

[Black "Yves Quill"] [White "Xia Quill"] [Result "0-1"] 1. 9-13 22-18 0-1

[Black "Xia Quill"] [White "Yves Quill"] 1. 11-15 23-19 2. 15-24 *
"""
PROBLEM = "W:W18,K30:B1,K5"
SEND_TO_PAGE = """([kind, text]) => {
  const data = new DataTransfer();
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  if (kind === "drop") data.items.add(new File([text], "dropped.pdn"));
  else data.setData("text/plain", text);
  document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


def test_games_are_imported_found_replayed_exported_and_deleted(play, api):
    page, rows = play.page, play.page.locator("tbody tr")
    page.goto("/#/library?player=quill")
    expect(page.get_by_text("No game fits")).to_be_visible()
    file = {"name": "club.pdn", "mimeType": "text/plain", "buffer": GAMES.encode("cp1252")}
    with page.expect_file_chooser() as chooser:
        play.button("Import files").click()
    chooser.value.set_files(file)
    expect(page.locator(".upload")).to_contain_text("2 games imported, 1 left out.")
    expect(page.locator(".upload li")).to_contain_text("Game 3, ply 3")
    expect(rows).to_have_count(2)
    page.evaluate(SEND_TO_PAGE, ["paste", GAMES])
    expect(page.locator(".upload").last).to_contain_text("2 already in the library")

    page.get_by_role("combobox", name="Result").select_option("black")
    expect(rows).to_have_count(1)
    page.get_by_role("link", name="Zoë <b>Quill</b>").click()
    expect(page.locator(".comment")).to_have_text(["Old Faithful", "Single corner"])
    for key in ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowRight"]:
        page.keyboard.press(key)
    reached = api.post("/positions", json={"moves": ["11-15", "22-18", "15x22"]}).json()
    play.board.expect_position(reached["fen"])

    page.go_back()
    expect(rows).to_have_count(1)
    rows.get_by_role("checkbox").check()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export", exact=True).click()
    exported = download.value.path().read_text(encoding="utf-8")
    assert "Zoë" in exported and "{Single corner}" in exported and "Xia" not in exported
    play.button("Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(rows).to_have_count(0)
    left = api.get("/library", params={"player": "quill"}).json()["items"]
    assert [game["white"] for game in left] == ["Xia Quill"]


def test_a_problem_dropped_on_any_page_can_be_played_out(play, api):
    play.page.goto("/#/editor")
    expect(play.page.locator(".piece")).to_have_count(24)
    play.page.evaluate(SEND_TO_PAGE, ["drop", f'[Event "Puzzle"] [FEN "{PROBLEM}"] *'])
    expect(play.page.locator(".upload")).to_contain_text("1 game imported.")
    (problem,) = api.get("/library", params={"source": "problem"}).json()["items"]
    play.page.goto(f"/#/game/{problem['id']}")
    expect(play.page.get_by_role("switch")).not_to_be_checked()
    play.button("Play it out").click()
    play.expect_turn()
    assert (play.game()["fen"], play.game()["color"]) == (PROBLEM, "white")
