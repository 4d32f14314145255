"""The play page, as its tests see it."""

import re

from playwright.sync_api import expect

from tests.browser.board_driver import BoardDriver, path_of


class PlayPage:
    def __init__(self, page, api):
        self.page = page
        self.api = api
        self.board = BoardDriver(page.locator(".board"))
        self.status = page.locator(".status")
        self.moves = page.locator(".move-list button")
        self.weights = page.locator(".weight-table .now")
        self.version = page.locator(".version")

    def land(self):
        """Arrives as a newcomer does."""
        self.page.goto("/")
        self.expect_turn()

    def start(self, **settings):
        """Opens a game made through the API, and returns it."""
        game = self.api.post("/games", json={"seed": 1, **settings}).raise_for_status().json()
        self.page.goto(f"/#/game/{game['id']}")
        self.expect_turn()
        self.board.expect_position(game["fen"])
        return game

    def game(self):
        """The game in the address, as the server has it."""
        number = re.search(r"#/game/(\d+)", self.page.evaluate("location.hash"))[1]
        return self.api.get(f"/games/{number}").raise_for_status().json()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def expect_turn(self):
        expect(self.status).to_contain_class("your-move")

    def expect_played(self, move, ply=0):
        """Waits for the move and any reply, and for the board to agree with the server."""
        expect(self.moves.nth(ply)).to_have_text(move)
        expect(self.page.locator(".status.your-move, .result:visible")).to_be_visible()
        game = self.game()
        assert game["moves"][ply] == move
        self.board.expect_position(game["fen"])
        return game

    def click_first_legal_move(self):
        game = self.game()
        move = game["legal_moves"][0]
        self.board.click(*path_of(move))
        return self.expect_played(move, len(game["moves"]))

    def shown_weights(self):
        return [float(text.replace("\u2212", "-")) for text in self.weights.all_inner_texts()]
