"""Entering moves: by mouse and keyboard."""

from playwright.sync_api import expect

from tests.browser.play_page import PlayPage

DOUBLE_JUMP = "B:W14,23,29:B1,9"
KINGS_LOOP = "B:W6,7,14,15,29:BK2"


def test_a_drag_moves_a_piece_and_a_drag_off_the_dark_squares_does_not(open_tab, api):
    play = PlayPage(open_tab(reduced_motion="no-preference"), api)
    game = play.start()
    x, y = play.board.centre(11)
    play.page.mouse.move(x, y)
    play.page.mouse.down()
    play.board.expect_marked("hint", [15, 16])
    play.page.mouse.move(x, play.board.centre(15)[1], steps=3)
    play.page.mouse.up()
    play.board.expect_marked("selected", [])
    play.board.expect_position(game["fen"])

    play.board.drag(11, 15)
    play.expect_played("11-15")


def test_a_move_is_drawn_before_the_server_answers(play):
    play.start(fen="B:W29:B11")
    held = []
    play.page.route("**/moves", lambda route: held.append(route))
    play.board.click(11, 15)
    play.board.expect_position("W:W29:B15")
    assert play.game()["moves"] == []
    held[0].continue_()
    play.expect_played("11-15")


def test_a_move_that_never_reaches_the_server_is_undone(play, console_errors):
    game = play.start(fen=DOUBLE_JUMP)
    play.page.route("**/moves", lambda route: route.abort(), times=1)
    play.board.click(9, 27)
    expect(play.status).to_contain_text("cannot be reached")
    play.board.expect_position(game["fen"])
    assert "ERR_FAILED" in console_errors.pop()

    play.board.click(9, 27)
    play.expect_played("9x18x27")


def test_a_refusal_says_why_and_lights_the_piece_that_must_capture(play, console_errors):
    game = play.start(fen=DOUBLE_JUMP)
    play.board.drag(1, 5)
    expect(play.status).to_have_text("You must capture: 9x18x27")
    play.board.expect_marked("must-capture", [9])
    play.board.expect_position(game["fen"])
    assert "422" in console_errors.pop()


def test_a_multi_jump_goes_hop_by_hop_and_can_be_called_off(play):
    game = play.start(fen=DOUBLE_JUMP)
    play.board.click(9, 18)
    play.board.expect_position("B:W14,23,29:B1,18")
    play.board.expect_marked("hint", [27])
    play.board.click(1)
    play.board.expect_position(game["fen"])

    play.board.click(9, 18)
    play.board.drag(18, 27)
    play.expect_played("9x18x27")


def test_a_king_loops_back_to_where_it_began(play):
    play.start(fen=KINGS_LOOP)
    play.board.click(2, 11, 2)
    play.expect_played("2x11x18x9x2")


def test_a_typed_move_is_played_and_nonsense_stays_text(play, console_errors):
    play.start()
    box = play.page.get_by_label("Type a move")
    box.fill("<b>hm</b>")
    box.press("Enter")
    expect(play.status).to_contain_text("<b>hm</b>")
    expect(box).to_have_value("<b>hm</b>")
    assert "422" in console_errors.pop()

    box.fill("11-15")
    box.press("Enter")
    play.expect_played("11-15")
    expect(box).to_be_empty()


def test_a_view_only_board_draws_overlays_and_describes_itself(play):
    play.start()
    play.page.evaluate(
        """async () => {
          const { Board } = await import("./js/board/board.js");
          const board = new Board({ label: "Example" });
          board.show("B:WK14:B9");
          board.set({
            arrows: [{ move: "9x18x27" }],
            highlights: [{ squares: [9, 14], color: "red" }],
          });
          document.body.append(board.element);
        }"""
    )
    example = play.page.locator("body > .board")
    expect(example.get_by_role("img")).to_have_accessible_name("Example. Black: 9. White: king 14.")
    expect(example.locator(".highlighted")).to_have_count(2)
    expect(example.locator(".board-arrows g")).to_have_count(1)
