"""Text as people type and paste it."""

_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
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
