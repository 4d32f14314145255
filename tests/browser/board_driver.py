"""Works a board as a person would, and reads back what is drawn. For any page with a board."""

import re

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}

# Asks the layout, not the board's state, so that a piece drawn in the wrong place is caught.
DRAWN_PIECES = """(board) => {
  const squares = [...board.querySelectorAll(".square")];
  const near = (a, b) => Math.abs(a.x - b.x) < 2 && Math.abs(a.y - b.y) < 2;
  return [...board.querySelectorAll(".piece")].map((piece) => {
    const box = piece.getBoundingClientRect();
    const under = squares.find((square) => near(square.getBoundingClientRect(), box));
    const color = piece.matches(".black") ? "B" : "W";
    return color + (piece.matches(".king") ? "K" : "") + under?.dataset.square;
  }).sort().join();
}"""


def path_of(move):
    return [int(square) for square in re.split("[-x]", move)]


class BoardDriver:
    def __init__(self, root):
        self.root = root
        self.page = root.page

    def square(self, number):
        return self.root.locator(f'[data-square="{number}"]')

    def click(self, *squares):
        for number in squares:
            self.page.mouse.click(*self.centre(number))

    def tap(self, *squares):
        for number in squares:
            self.page.touchscreen.tap(*self.centre(number))

    def drag(self, start, end):
        self.page.mouse.move(*self.centre(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(end), steps=4)
        self.page.mouse.up()

    def centre(self, number):
        box = self.square(number).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def expect_marked(self, mark, squares):
        """`mark` is `hint`, `selected`, `last-move`, `must-capture` or `highlighted`."""
        for number in squares:
            expect(self.square(number)).to_contain_class(mark)
        expect(self.root.locator(f".square.{mark}")).to_have_count(len(squares))

    def expect_position(self, fen):
        sides = fen.split(":")[1:]
        pieces = [side[0] + entry for side in sides for entry in side[1:].split(",") if entry]
        self.page.wait_for_function(
            f"([board, wanted]) => ({DRAWN_PIECES})(board) === wanted",
            arg=[self.root.element_handle(), ",".join(sorted(pieces))],
            timeout=15_000,
        )
