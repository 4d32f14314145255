"""A teacher opens the classroom, and a guest trains a learner of their own."""

import re

from playwright.sync_api import expect

from tests.support import LiveServer

MASTERS = "Run: Self-play, a teacher, or masters' games?"


def test_a_guest_gets_a_learner_and_the_teacher_sees_them_come_and_go(open_tab, database_path):
    with LiveServer(database_path, "--host", "0.0.0.0", CROWNHEAD_TOKEN="secret") as server:
        teacher, guest = open_tab(base_url=server.url), open_tab(base_url=server.url)
        teacher.goto("/#token=secret")
        teacher.get_by_role("link", name="Classroom").click()
        teacher.get_by_role("button", name="Open the classroom").click()
        link = teacher.get_by_label("Link for the class").input_value()

        requests = []
        guest.on("request", lambda sent: requests.append(f"{sent.url} {sent.headers}"))
        guest.goto(link)
        expect(guest.get_by_role("link", name="Guest 1")).to_be_visible()
        expect(guest.get_by_role("button", name="Train 10,000 games")).to_be_enabled()
        expect(guest.locator(".game")).to_contain_text("learner-1")

        guest.goto("/#/lab/design")
        expect(guest.locator("main input[name=name]")).to_have_value("pupil-g1")
        guest.goto("/#/lab/agents/learner-1")
        guest.get_by_role("button", name="Step", exact=True).click()
        expect(guest.locator(".games-learned")).to_have_text("1 game learned")
        guest.goto("/#/lab/agents/novice")
        expect(guest.get_by_text("only the teacher trains it")).to_be_visible()
        expect(guest.get_by_role("button", name="Step", exact=True)).to_have_count(0)
        expect(guest.get_by_text(re.compile("Press (Step|Run)"))).to_have_count(0)
        guest.goto("/#/lab/experiments")
        expect(guest.get_by_label("Run: Which features matter?")).to_be_visible()
        expect(guest.get_by_label(MASTERS)).to_have_count(0)
        secret = link.partition("#class=")[2]
        assert not any(secret in seen for seen in [guest.url, *requests])
        guest.close()

        expect(teacher.get_by_role("table", name="Guests")).to_contain_text("learner-1")
        teacher.get_by_role("button", name="Remove every guest").click()
        teacher.get_by_role("button", name="Remove all").click()
        expect(teacher.get_by_text("No guests yet")).to_be_visible()

        teacher.goto("/#/lab/experiments")
        advice = teacher.get_by_text("Import some masters' games")
        expect(advice).to_be_visible()
        assert teacher.request.post("/api/imports", data="1. 11-15 23-19 1-0").ok
        teacher.reload()
        expect(teacher.get_by_label(MASTERS)).to_be_visible()
        expect(advice).to_have_count(0)
        teacher.close()
