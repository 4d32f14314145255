"""The lab, used as a student would use it."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import downloaded, expect_picture, press


@pytest.fixture
def trained(api, pupil, page):
    """An agent that has learned 30 games, with its dashboard open."""
    page.goto(f"/#/lab/agents/{pupil}")
    expect(page.get_by_text("No weight has moved")).to_be_visible()
    api.post("/runs", json={"agent": pupil, "games": 30, "seed": 1}).raise_for_status()
    expect(page.locator(".run-state")).to_have_text("Done: 30 games")
    return pupil


def weights_of(api, name):
    return api.get(f"/agents/{name}").json()["weights"]


def numbers_in(cells):
    return [float(text.replace("\u2212", "-")) for text in cells.all_inner_texts()]


def chart(page, title):
    return page.get_by_role("figure", name=title, exact=True).locator(".u-over")


def test_an_agent_is_created_stepped_run_paused_and_reset(page, api, console_errors):
    page.goto("/#/lab")
    press(page, "New agent")
    page.get_by_role("textbox", name="Name").fill("<b>")
    press(page, "Create")
    expect(page.get_by_role("alert")).to_contain_text("A name has 1-40 letters")
    assert "422" in console_errors.pop()
    page.get_by_role("textbox", name="Name").fill("student")
    page.get_by_label("Learning rate").fill("0.2")
    page.get_by_text("Features and first weights").click()
    page.get_by_role("checkbox", name="Own threatened").uncheck()
    page.get_by_label("First weight of Own kings").fill("3")
    press(page, "Create")
    expect(page.locator(".formula-card")).to_contain_text("3.00 own kings")
    expect(page.locator(".formula-card")).to_contain_text("+ 0.2 ·")
    assert "own_threatened" not in weights_of(api, "student")

    learned, state = page.locator(".games-learned"), page.locator(".run-state")
    page.get_by_label("Games", exact=True).fill("1000000")
    press(page, "Step")
    expect(state).to_have_text("Paused at 1 of 1,000,000 games")
    press(page, "Step")
    expect(learned).to_have_text("2 games learned")
    page.get_by_label("Speed").fill("0")
    press(page, "Resume")
    expect(page.locator(".game-card")).to_contain_text("It made version 3.")
    expect(page.locator(".game-card")).to_contain_text("move 1 of")
    press(page, "Pause")
    expect(state).to_have_text("Paused at 3 of 1,000,000 games")
    shown = numbers_in(page.locator(".version-card .now"))
    assert shown == pytest.approx(list(weights_of(api, "student").values()), abs=0.006)

    press(page, "Reset")
    expect(learned).to_have_text("0 games learned")
    expect(state).to_have_text("Stopped after 3 games")
    assert weights_of(api, "student")["own_kings"] == 3


def test_a_chart_zooms_downloads_and_opens_a_version_to_fork(page, api, trained):
    weights = chart(page, "Weights")
    weights.hover()
    expect(page.get_by_role("figure", name="Held-out error")).to_contain_text("Games learned")
    box = weights.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + 0.8 * box["width"], box["y"] + 50, steps=3)
    page.mouse.up()
    expect(page).to_have_url(re.compile(r"\?from=\d+&to=\d+$"))
    first, last = map(int, re.findall(r"=(\d+)", page.url))
    rows = downloaded(page, page.get_by_label("Weights as CSV")).read_text().splitlines()
    assert [int(row.split(",")[0]) for row in rows[1:]] == list(range(first, last + 1))
    expect_picture(page, "Weights")

    weights.click()
    expect(page).to_have_url(re.compile(r"version=\d+"))
    version = int(re.search(r"version=(\d+)", page.url)[1])
    assert first < version < last
    page.reload()
    expect(page.get_by_label("First version shown")).to_have_value(str(first))
    press(page, "Fork from here")
    press(page.get_by_role("dialog"), "Fork")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{trained}-fork")
    then = api.get(f"/agents/{trained}/snapshots/{version}").json()["weights"]
    assert weights_of(api, f"{trained}-fork") == then != weights_of(api, trained)


def test_charts_count_games_through_a_reset_and_an_edit(page, api, trained):
    def learn(games):
        api.post("/runs", json={"agent": trained, "games": games, "seed": 2}).raise_for_status()
        expect(page.locator(".run-state")).to_have_text(f"Done: {games} games")

    def point_at(share):
        weights = chart(page, "Weights")
        weights.hover(position={"x": share * weights.bounding_box()["width"], "y": 5})

    # Versions 31 to 35 are games 0 to 4, and versions 36 to 42 are games 4 to 10.
    press(page, "Reset")
    expect(page.get_by_text("No weight has moved")).to_be_visible()
    learn(4)
    api.post(f"/agents/{trained}/weights", json={"weights": {"bias": 9}}).raise_for_status()
    learn(6)
    page.goto(f"/#/lab/agents/{trained}?log=false")
    expect(page.get_by_label("Linear")).to_be_checked()
    tip = page.get_by_role("figure", name="Weights", exact=True).locator(".chart-tip strong")
    point_at(0.2)
    expect(tip).to_have_text("Games learned 2 (version 33)")
    point_at(0.25)
    page.mouse.down()
    point_at(0.75)
    page.mouse.up()
    expect(page).to_have_url(re.compile(r"from=33&to=40"))
    point_at(5 / 6)
    expect(tip).to_have_text("Games learned 7 (version 39)")
    page.mouse.down()
    page.mouse.up()
    expect(page.locator(".version-card h2")).to_have_text("Version 39")

    press(page, "Show all")
    page.get_by_label("By version").check()
    expect(page.get_by_label("Weights as CSV")).not_to_have_attribute("href", re.compile("from"))
    page.reload()
    point_at(0.5)
    expect(tip).to_have_text("Version 21")


def test_the_inspector_writes_out_the_update_and_lights_a_features_squares(page, api, trained):
    expect(page.locator(".game-card")).to_contain_text("It made version 30.")
    page.get_by_role("link", name="Inspect its lesson").click()
    page.get_by_label("Example", exact=True).fill("0")
    expect(page.locator(".two-boards")).to_contain_text("after 0 moves")
    page.get_by_role("row", name="Own pieces").hover()
    expect(page.locator(".square.highlighted")).to_have_count(12)
    successor = page.locator(".board").last.get_attribute("data-fen")
    press(page, "Go on to the successor")
    expect(page.locator(".board").first).to_have_attribute("data-fen", successor)

    game, number = re.search(r"lesson/(\d+)\?step=(\d+)", page.url).groups()
    step = api.get(f"/games/{game}/lesson/steps/{number}").json()
    figures = [step["prediction"], step["target"]["value"], step["error"], step["step_size"]]
    shown = numbers_in(page.locator(".formula strong"))
    assert shown == pytest.approx([*figures, step["prediction_after"]], rel=1e-3)
    after = [term["weight_after"] for term in step["terms"]]
    assert numbers_in(page.locator(".working td strong")) == pytest.approx(after, abs=1e-4)


def test_the_same_seed_again_gives_the_same_weights(page, api, trained):
    press(page, "Same seed again")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{trained}-again")
    expect(page.locator(".run-state")).to_have_text("Done: 30 games")
    assert weights_of(api, f"{trained}-again") == weights_of(api, trained)


def test_an_edited_agent_is_exported_deleted_and_imported(page, api, pupil, console_errors):
    page.goto(f"/#/lab/agents/{pupil}")
    press(page, "Edit weights")
    page.get_by_role("dialog").get_by_label("Own kings").fill("7.5")
    press(page, "Save")
    press(page, "Freeze")
    expect(page.get_by_role("button", name="Run", exact=True)).to_be_disabled()
    file = downloaded(page, page.get_by_role("link", name="Export", exact=True))
    press(page, "Delete")
    press(page.get_by_role("dialog"), "Delete")

    press(page, "Import")
    dialog = page.get_by_role("dialog")
    damaged = {"name": "cut.crownhead", "mimeType": "", "buffer": file.read_bytes()[:100]}
    page.get_by_label("Agent file").set_input_files(damaged)
    press(dialog, "Import")
    expect(page.get_by_role("alert")).to_contain_text("agent file")
    assert "422" in console_errors.pop()
    page.get_by_label("Agent file").set_input_files(file)
    press(dialog, "Import")
    expect(page.locator(".formula-card")).to_contain_text("7.50 own kings")
    press(page, "Play against it")
    expect(page).to_have_url(re.compile(r"#/game/\d+"))
    assert api.get(f"/games/{page.url.split('/')[-1]}").json()["agent"] == pupil


def test_designs_are_compared_over_seeds(page, api):
    page.goto("/#/lab/experiments")
    press(page, "New experiment")
    page.get_by_label("Title").fill("<b>Rates</b>")
    page.get_by_label("Vary").select_option("learning_rate")
    page.get_by_label("Values").fill("0,1 0,2")
    page.locator("[name=games]").fill("3")
    page.locator("[name=seeds]").fill("2")
    press(page, "Run")
    expect(page.get_by_role("alert")).to_contain_text("Write decimals with a point")
    page.get_by_label("Values").fill("0.1, 9")
    press(page, "Run")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Rates</b>")
    expect(page.locator(".divergence")).to_contain_text("“learning_rate 9” diverged on 2 of 2")
    [steady, _] = api.get(f"/experiments/{page.url.split('/')[-1]}").json()["arms"]
    error = steady["held_out_error"]
    ending = f"{error['mean'][-1]:,.0f} ± {error['deviation'][-1]:,.0f}"
    expect(page.get_by_role("row", name="learning_rate 0.1")).to_contain_text(ending)
    expect(chart(page, "Held-out error")).to_be_visible()
    assert zipfile.is_zipfile(downloaded(page, page.get_by_role("link", name="Everything")))


def test_agents_are_compared_in_a_round_robin(page):
    # Another test may have played one on this server.
    page.route("**/api/tournaments", lambda route: route.fulfill(json={"items": []}), times=1)
    page.goto("/#/lab/tournaments")
    expect(page.get_by_text("No table yet")).to_be_visible()
    for box in page.get_by_role("checkbox").all():
        box.set_checked(box.get_attribute("value") in ("club", "random"))
    page.locator("[name=games]").fill("30")
    press(page, "Play the round robin")
    expect(page.get_by_role("row", name="1. club").locator(".ahead")).to_be_visible()
    expect(page.get_by_role("row", name="2. random").locator(".behind")).to_be_visible()
    expect_picture(page, f"Round robin {page.url.split('/')[-1]}")


def test_patterns_are_pictures_and_a_result_seeps_backwards(page):
    page.goto("/#/lab/agents/champion")
    expect(page.locator(".pictures.squares canvas")).to_have_count(2)
    expect(page.locator(".pictures.patterns").first.locator("canvas")).to_have_count(6)
    page.get_by_role("link", name="Why does this work?").click()
    for _ in range(2):
        press(page, "Learn one game")
    expect(page.locator(".chain strong")).to_have_text(["0", "0", "0", "25", "75", "100"])
