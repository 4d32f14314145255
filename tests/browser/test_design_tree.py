"""The design tree's pages: other branches than the chapter's, and the views into them."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import downloaded, expect_picture, press

SHEET = "FEN\tMove\nW:W18,27:B14,K5\t27-23\nB:W21,22:B9,10\t9-13\n"


def branch(page, choice, name):
    return page.locator(f"[name={choice}][value={name}]")


def test_a_table_of_moves_greys_out_branches_and_teaches_an_agent(page, api):
    page.goto("/#/lab/design?representation=network")
    branch(page, "experience", "moves").click()
    # Moves leave one target, and that rules out the network which was picked before.
    expect(page).to_have_url(re.compile(r"design\?experience=moves$"))
    network = branch(page, "representation", "network")
    expect(network).to_be_disabled()
    refusal = api.post("/agents", json={"name": "x", "target": "move", "representation": "network"})
    expect(network.locator("..")).to_contain_text(refusal.json()["detail"])

    press(page, "New table…")
    page.get_by_label("Cells").fill(SHEET)
    press(page, "Make the table")
    expect(page.locator(".row-faults li")).to_have_text([re.compile("Row 2: .*18x9")])
    page.get_by_role("textbox", name="Name").fill("mimic")
    press(page, "Create")
    expect(page.locator(".formula-card")).to_contain_text("the perceptron rule")
    page.get_by_label("Games", exact=True).fill("3")
    press(page, "Run")
    expect(page.locator(".run-state")).to_have_text("Done: 3 games")
    [run] = api.get("/runs", params={"agent": "mimic"}).json()["items"]
    assert (run["settings"]["experience"], run["settings"]["move_table"]) == ("moves", "drill")


def test_a_levels_branches_are_compared_with_the_other_choices_kept(page, api):
    page.goto("/#/lab/design?starts=ballot")
    press(page, "Compare these: What does it learn from?")
    expect(branch(page, "arm", "games")).to_be_disabled()
    page.locator("[name=opponent]").select_option("random")
    page.locator("[name=games]").fill("2")
    page.locator("[name=seeds]").fill("1")
    press(page, "Run")
    expect(page).to_have_url(re.compile(r"experiments/\d+"))
    arms = api.get(f"/experiments/{page.url.split('/')[-1]}").json()["settings"]["arms"]
    runs = [(arm["run"]["starts"], arm["run"].get("opponent")) for arm in arms]
    assert runs == [("ballot", None), ("ballot", "random")]


def test_the_cost_surface_follows_its_rate_and_downloads(page, api, pupil):
    page.goto(f"/#/lab/agents/{pupil}")
    page.locator(".diagnoses").scroll_into_view_if_needed()
    for key, verdict in [("Home", "creeping"), ("End", "diverging"), ("ArrowLeft", "overshooting")]:
        page.get_by_role("slider", name="Rate").press(key)
        expect(page.locator(".verdicts")).to_contain_text(f"Batch descent is {verdict}")
    sheet = downloaded(page, page.get_by_label("Cost surface as CSV")).read_text()
    optimum = next(csv.DictReader(sheet.splitlines()))
    pair = {"x": "own_pieces", "y": "opponent_pieces"}
    expected = api.get(f"/agents/{pupil}/cost-surface", params=pair).json()["optimum"]
    assert [float(optimum[name]) for name in pair.values()] == pytest.approx(expected)
    expect_picture(page, "Cost surface")


def test_a_view_that_is_no_canvas_downloads_as_a_picture(page, api):
    api.post("/agents", json={"name": "wired", "representation": "network"}).raise_for_status()
    page.goto("/#/lab/agents/wired")
    expect_picture(page, "Its network")
