"""Text as people type and paste it."""

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_PLAIN = str.maketrans(
    dict.fromkeys(DASHES, "-")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u200b\ufeff", "")
    | {"\u00d7": "x", "\u00a0": " "}
)


def plain(text: str) -> str:
    """Undo what word processors and web pages do to dashes, quotes and spaces."""
    return text.translate(_PLAIN)


def quoted(text: str) -> str:
    """A user's text for a message: short, and with nothing unprintable."""
    return repr(text if len(text) <= 24 else text[:21] + "...")


def algebraic_square(name: str) -> int | None:
    """With Black, the first mover, at the bottom: c3 is 11. A light square has no number."""
    column, row = ord(name[0].lower()) - ord("a"), int(name[1]) - 1
    return None if (column + row) % 2 else 4 * row + 4 - column // 2
