"""The performance system: plays a game from a position, with the current V."""

from app.compiled.chance import happens, mix
from app.compiled.jit import inner
from app.compiled.records import Rows
from app.rules.plies import GOING_ON, advance, ending
from app.search.mind import Mind, choose_move, forget
from app.search.one_ply import any_move

PATIENCE, PATIENCE_A_POINT = 8, 0.3
"""Plies without progress before a draw is agreed: more, the further one side is ahead."""


@inner
def play_game(
    first: Mind, second: Mind, plies: Rows, exploration: float, agree_draws: bool, seed: int
) -> int:
    """Play on from the first of `plies` to the end, and return the number of moves.

    With chance `exploration` a move is random, so that the learner also sees positions that its
    present V would avoid. With `agree_draws` the players waste no time on aimless king moves.
    """
    forget(first, seed)
    forget(second, seed)
    ply = 0
    while ending(plies, ply) == GOING_ON:
        mover = first if ply % 2 == 0 else second
        move_seed = mix(seed, ply)
        best = move = choose_move(mover, plies, ply, move_seed)
        if exploration > 0 and happens(move_seed, -1, exploration):
            move = any_move(plies, ply, mix(move_seed, -2))
        plies[ply].value = mover.value
        plies[ply].strayed = move != best
        advance(plies, ply, move)
        ply += 1
        if agree_draws and plies[ply].quiet > PATIENCE + abs(mover.value) * PATIENCE_A_POINT:
            break
    return ply


@inner
def appraise_game(mind: Mind, plies: Rows, moves: int, seed: int) -> None:
    """Note what this player makes of each position of a game that others played."""
    forget(mind, seed)
    for ply in range(moves):
        played, next_played = plies[ply].move, plies[ply + 1].move
        plies[ply].strayed = choose_move(mind, plies, ply, mix(seed, ply)) != played
        plies[ply].value = mind.value
        # The player may have tried moves of its own on the next record.
        advance(plies, ply, played)
        plies[ply + 1].move = next_played
