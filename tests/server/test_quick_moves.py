import pytest

from app.errors import NotFoundError
from app.schemas.agents import WeightEdit
from app.schemas.games import NewGame, NewMove
from app.storage.ownership import acting_as


def first_move(game):
    return NewMove(move=game.legal_moves[0])


def under_way(play, level=1):
    game = play.start(NewGame(agent="club", level=level, seed=3))
    return play.move(game.id, first_move(game))


def test_quick_moves_are_the_usual_moves_while_the_agent_changes(crownhead):
    play, quick_ones = crownhead.play, 0
    quick, usual = under_way(play), under_way(play)
    for turn in range(10):
        if turn == 4:
            crownhead.agents.edit_weights("club", WeightEdit(weights={"bias": 50}))
            assert play.move_at_once(quick.id, first_move(quick)) is None
        made = play.move_at_once(quick.id, first_move(quick))
        quick_ones += made is not None
        quick = made or play.move(quick.id, first_move(quick))
        usual = play.move(usual.id, first_move(usual))
        assert (quick.moves, quick.revision) == (usual.moves, usual.revision)
        assert crownhead.records.game(quick.id) == quick
    assert quick_ones == 9


def test_no_move_is_quick_if_it_needs_a_deep_search_or_a_lock_or_is_anothers(crownhead):
    play = crownhead.play
    searching, game = under_way(play, level=3), under_way(play)
    assert play.move_at_once(searching.id, first_move(searching)) is None
    with crownhead.database.write():
        assert play.move_at_once(game.id, first_move(game)) is None
    with acting_as(1):
        assert play.move_at_once(game.id, first_move(game)) is None
        with pytest.raises(NotFoundError):
            play.move(game.id, first_move(game))
    assert play.move_at_once(game.id, first_move(game)) is not None
