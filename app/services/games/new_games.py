"""Who sits down to a new game, and with what on the board."""

from typing import Any

import sqlalchemy as sa

from app.compiled.chance import fresh_seed
from app.errors import ConflictError, InvalidError
from app.haste import take_time
from app.notation.ballots import ballot_named, ballots
from app.notation.fen import format_fen, parse_fen
from app.notation.moves import play_moves
from app.notation.record import one_line
from app.rules.game import Game
from app.rules.move import Color
from app.rules.position import INITIAL
from app.schemas.analysis import DEFAULT_ADVISER
from app.schemas.games import Continuation, NewGame
from app.storage import agents
from app.storage.games import PERSON, StoredGame

PRACTICE_LEVEL = 6
"""For playing out a problem or a master's game."""
FEW_MOVES = 200


def seat(connection: sa.Connection, request: NewGame) -> tuple[StoredGame, Game]:
    seed = fresh_seed() if request.seed is None else request.seed
    game = _opening(request, seed)
    if request.mode != "exhibition" and (request.rival or request.rival_level):
        raise InvalidError("Only an exhibition has a rival.")
    if request.mode != "play" and request.learn:
        raise InvalidError("Only a game between a person and an agent teaches.")
    new = StoredGame(source=request.mode, seed=seed, given_plies=len(game.moves))
    names = {Color.BLACK: one_line(request.black or ""), Color.WHITE: one_line(request.white or "")}
    if request.mode == "friends":
        return new.changed(**{color.value: name or None for color, name in names.items()}), game
    agent = agents.named(connection, request.agent)
    new = new.changed(
        agent_id=agent.id, agent_name=agent.name, version=request.version, level=request.level
    )
    if request.mode == "exhibition":
        rival = agents.named(connection, request.rival or agent.name)
        level = request.rival_level or request.level
        new = new.changed(rival_id=rival.id, rival_name=rival.name, rival_level=level)
        return new.changed(black=agent.name, white=rival.name), game
    is_set_up = game.start != INITIAL or bool(request.moves)
    is_usual = not is_set_up and request.version in (None, agent.version)
    names = {request.color: names[request.color] or PERSON, request.color.other: agent.name}
    return new.changed(
        color=request.color,
        learn=is_usual if request.learn is None else request.learn,
        aided=is_set_up,
        **{color.value: name for color, name in names.items()},
    ), game


def _opening(request: NewGame, seed: int) -> Game:
    if request.ballot is not None:
        if request.fen is not None or request.moves:
            raise InvalidError("A ballot begins at the usual start: give no fen or moves with it.")
        deck = ballots()
        is_drawn = request.ballot == "random"
        return deck[seed % len(deck)] if is_drawn else ballot_named(request.ballot)
    if len(request.moves) > FEW_MOVES:
        take_time()
    game = play_moves(INITIAL if request.fen is None else parse_fen(request.fen), request.moves)
    if not game.position.legal_moves:
        raise InvalidError(f"{game.turn.title()} has no move there.", "bad_position")
    # A recorded game may have gone on past a draw that nobody claimed.
    return Game(game.position) if game.outcome else game


def rematch_of(stored: StoredGame) -> NewGame:
    """The same players from the same opening, with colours swapped."""
    if stored.source not in ("play", "friends", "exhibition"):
        raise ConflictError("Only a game that was played here has a rematch.", "not_playable")
    opening = stored.game.up_to(stored.given_plies or 0)
    settings = _moves_of(opening)
    if opening.start == INITIAL and any(opening.moves == ballot.moves for ballot in ballots()):
        settings = {"ballot": " ".join(settings["moves"])}
    settings |= {"mode": stored.source, "black": stored.white, "white": stored.black}
    if stored.source == "friends":
        return NewGame(**settings)
    if stored.agent_id is None or (stored.source == "exhibition" and stored.rival_id is None):
        raise ConflictError("The agent has been deleted.", "agent_deleted")
    if stored.person:
        opponent = {"agent": stored.agent_name, "level": stored.level, "version": stored.version}
        return NewGame(**settings, **opponent, color=stored.person.other, learn=stored.learn)
    swapped = {"agent": stored.rival_name, "level": stored.rival_level}
    return NewGame(**settings, **swapped, rival=stored.agent_name, rival_level=stored.level)


def continuation_of(stored: StoredGame, request: Continuation) -> NewGame:
    plies = len(stored.game.moves)
    if request.ply is not None and request.ply > plies:
        raise InvalidError(f"The game has only {plies} plies.")
    so_far = stored.game.up_to(plies if request.ply is None else request.ply)
    settings = _moves_of(so_far) | {"color": stored.person or so_far.turn, "learn": False}
    if stored.person and stored.agent_id and request.agent in (None, stored.agent_name):
        settings |= {"agent": stored.agent_name, "level": stored.level, "version": stored.version}
    elif not stored.person:
        settings |= {"agent": DEFAULT_ADVISER, "level": PRACTICE_LEVEL}
    return NewGame(**settings | request.model_dump(exclude={"ply"}, exclude_none=True))


def _moves_of(game: Game) -> dict[str, Any]:
    return {"fen": format_fen(game.start), "moves": [move.text for move in game.moves]}
