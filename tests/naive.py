"""The rules again, as plainly as possible, sharing nothing with the app.

A board is a dict from square to "b", "w", "B" or "W"; capitals are kings.
"""

PLACE = {n: ((n - 1) // 4, 2 * ((n - 1) % 4) + 1 - (n - 1) // 4 % 2) for n in range(1, 33)}
SQUARE = {place: n for n, place in PLACE.items()}
START = dict.fromkeys(range(1, 13), "b") | dict.fromkeys(range(21, 33), "w")


def other(side):
    return "w" if side == "b" else "b"


def neighbour(square, direction, distance=1):
    row, column = PLACE[square]
    return SQUARE.get((row + direction[0] * distance, column + direction[1] * distance))


def directions(piece):
    rows = {"b": [1], "w": [-1]}.get(piece, [1, -1])
    return [(row, column) for row in rows for column in (-1, 1)]


def jumps(board, piece, path, taken):
    found = []
    for direction in directions(piece):
        over, onto = neighbour(path[-1], direction), neighbour(path[-1], direction, 2)
        is_free = onto and (onto not in board or onto == path[0])
        if is_free and board.get(over, "").lower() == other(piece.lower()) and over not in taken:
            found += jumps(board, piece, [*path, onto], [*taken, over])
    return found or ([(path, taken)] if taken else [])


def moves(board, side):
    """From a move's text to its path and the squares that it captures."""
    own = {square: piece for square, piece in board.items() if piece.lower() == side}
    found = [jump for square, piece in own.items() for jump in jumps(board, piece, [square], [])]
    found = found or [
        ([square, onto], [])
        for square, piece in own.items()
        for direction in directions(piece)
        if (onto := neighbour(square, direction)) and onto not in board
    ]
    return {("x" if taken else "-").join(map(str, path)): (path, taken) for path, taken in found}


def after(board, side, text):
    path, taken = moves(board, side)[text]
    piece = board[path[0]]
    crowned = PLACE[path[-1]][0] == (7 if side == "b" else 0)
    rest = {square: p for square, p in board.items() if square not in (*taken, path[0])}
    return rest | {path[-1]: piece.upper() if crowned else piece}


def fen(board, side):
    def squares(color):
        own = sorted(square for square in board if board[square].lower() == color)
        return ",".join("K" * board[square].isupper() + str(square) for square in own)

    return f"{side.upper()}:W{squares('w')}:B{squares('b')}"


def features(board, side):
    def threatened_by(attacker):
        return len({square for _, taken in moves(board, attacker).values() for square in taken})

    pieces = list(board.values())
    return {
        "bias": 1,
        "own_pieces": sum(piece.lower() == side for piece in pieces),
        "opponent_pieces": sum(piece.lower() != side for piece in pieces),
        "own_kings": pieces.count(side.upper()),
        "opponent_kings": pieces.count(other(side).upper()),
        "own_threatened": threatened_by(other(side)),
        "opponent_threatened": threatened_by(side),
    }


def random_board(chance):
    """From nearly empty to full, and from no kings to all."""
    counts, share_of_kings = [chance.randint(1, 12), chance.randint(1, 12)], chance.random()
    squares = chance.sample(range(1, 33), sum(counts))
    board = {}
    for square, side in zip(squares, "b" * counts[0] + "w" * counts[1], strict=True):
        must_be_king = PLACE[square][0] == (7 if side == "b" else 0)
        board[square] = side.upper() if must_be_king or chance.random() < share_of_kings else side
    return board, chance.choice("bw")
