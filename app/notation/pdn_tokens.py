"""The words of PDN, as people really write them. Every pattern takes time linear in its text."""

import re
from collections.abc import Iterator

from app.notation.typed_text import DASHES, algebraic_square
from app.rules.game import Result

RESULTS = {
    **dict.fromkeys(["1-0", "2-0"], Result.BLACK),
    **dict.fromkeys(["0-1", "0-2"], Result.WHITE),
    **dict.fromkeys(["1/2-1/2", "\u00bd-\u00bd", "1-1", "0.5-0.5", "1/2", "draw"], Result.DRAW),
}
"""The first number is the first mover's, Black's."""
STANDARD_TAGS = "Event Site Date Round Black White Result GameType SetUp FEN Variant P1 P2"

_DASH = f"[-{DASHES}]"
_SEPARATOR = f"[-{DASHES}xX\u00d7:]"
_QUOTE = '["\u201c\u201d\u201e]'
_SQUARE = "(?:3[0-2]|[12][0-9]|0?[1-9])"
_TAG_LINE = rf"\n[^\S\n]*+\[[^\S\n]*+[A-Za-z]\w*+[^\S\n]*+{_QUOTE}"
_IN_COMMENT = rf"(?:[^{{}}\n]++|(?!{_TAG_LINE})\n)"
_PLAIN_MOVE = rf"(?!1-1\b){_SQUARE}(?:[-x]{_SQUARE})++\s++(?!{_SEPARATOR}\s*+[0-9])"
_LATER_NUMBER = r"(?!1\.)[0-9]{1,5}+\.++"

TOKEN = re.compile(
    rf"""[\s,]*+(?:
    (?P<moves>(?:(?:{_LATER_NUMBER}\s*+)?{_PLAIN_MOVE}){{1,1000}}+)
  | (?P<tag>\[\s*+(?P<name>[A-Za-z][A-Za-z0-9_]*+)\s*+
        (?:"(?P<value>(?:[^"\\]++|\\.)*+)"\s*+\] | (?:{_QUOTE}|['\u2018])(?P<loose>[^\]\n]*+)\]?))
  | (?P<bare_tag>\[(?P<bare_name>(?i:{STANDARD_TAGS.replace(" ", "|")}))
        (?P<bare_value>[ ][^\[\]\n]*+)?\])
  | (?P<comment>\{{[^{{}}]*+\}}
        | \{{(?:{_IN_COMMENT}|\{{{_IN_COMMENT}*+\}})*+\}}
        | \[[^\[\]\n]*+\])
  | (?P<rough_comment>\{{(?:{_IN_COMMENT}|\{{++)*+\}}?)
  | (?P<ignored>%[^\n]*+ | (?<![^\n]);[^\n]*+ | [.\u2026]++ | {_DASH}++ | [;}}\]]++ | \Z)
  | (?P<result>(?:1/2[ ]?{_DASH}[ ]?1/2 | \u00bd[ ]?{_DASH}[ ]?\u00bd | 0\.5{_DASH}0\.5 | 1/2
        | [012][ ]?{_DASH}[ ]?0 | 0[ ]?{_DASH}[ ]?[12] | 1{_DASH}1)(?![0-9]))
  | (?P<forced>(?<=[0-9!?])\*(?=\s*+(?!1\.[^.])[0-9a-h({{)]))
  | (?P<star>\*++)
  | (?P<first_number>1\.(?![0-9]{{1,2}}\.[0-9]{{4}})(?!\s*+[.\u2026]))
  | (?P<date>[0-9]{{4}}[-./][0-9]{{1,4}}+(?:[-./][0-9]{{1,2}}+)?
        | [0-9]{{1,2}}[./][0-9]{{1,2}}[./][0-9]{{4}})
  | (?P<number>[0-9]{{1,5}}+[ ]?[.\u2026]++)
  | (?P<move>[0-9]++(?:[^\S\n]*+{_SEPARATOR}\s*+[0-9]++)++\.?)
  | (?P<algebraic>(?i:[a-h][1-8](?:{_SEPARATOR}?[a-h][1-8](?!{_DASH}))++
        | [a-h][1-8](?:{_DASH}[a-h][1-8])++))
  | (?P<mark>[!?]++ | \([!?]++\) | \$[0-9]++)
  | (?P<open>\() | (?P<close>\))
  | (?P<setup>/\s*+FEN\s*+"(?P<fen>[^"/]*+)"\s*+/)
  | (?P<prose>(?:[^\W\d]++[0-9]{{0,4}}+(?!{_SEPARATOR}[0-9]) | [^\W\d]++ | [0-9]++ | \S)
        (?:[^\S\n]?[^\W\d]++(?![0-9]) | [,.'!?:&-]++(?![0-9])){{0,1000}}+)
    )""",
    re.VERBOSE,
)
PLAIN_TAG = re.compile(r'\n\[(?!(?i:FEN) )([A-Za-z]{1,40}+) "([^"\\\n]{0,200}+)"\]')
PLAIN_TAGS = re.compile(f"(?:{PLAIN_TAG.pattern}){{1,100}}")
"""Most of a header is such lines, which cannot begin a record, and so are taken all at once."""
NEXT_RECORD = re.compile(rf"{_TAG_LINE}|\n[^\S\n]*+\n1\.")
_GLUED_SQUARE = re.compile(rf"[-x]({_SQUARE})")
_AFTER_GLUED = re.compile(rf"$|[0-9]{{1,3}}\.|{_SQUARE}[-x]")
_DIGITS = re.compile("[0-9]+")
_TIDY = str.maketrans(dict.fromkeys(DASHES, "-") | dict.fromkeys("X\u00d7:", "x"))


def tidy(text: str) -> str:
    return "".join(text.translate(_TIDY).split())


def plain_moves(token: str) -> list[str]:
    """A run of well-written moves, less their numbers."""
    return [word for word in token.replace(".", ". ").split() if word[-1] != "."]


def numeric_moves(token: str) -> list[str]:
    """Usually one. Moves with no space between them, as in `6-122-18`, part where they can be."""
    text = tidy(token)
    if all(len(digits) < 3 and int(digits) <= 32 for digits in _DIGITS.findall(text)):
        return [text.rstrip(".")]
    moves = list(_unglued(text))
    return moves if all(moves) else [text.rstrip(".")]


def _unglued(text: str) -> Iterator[str]:
    """Ends with an empty move if there is no way to part the text."""
    begin = place = 0
    while (first := _DIGITS.match(text, place)) and len(first[0]) < 3:
        second = _GLUED_SQUARE.match(text, first.end())
        if not second:
            break
        if text.startswith("x", second.end()):
            place = second.start(1)
            continue
        for end in range(second.end(), second.start(1), -1):
            reached = int(text[second.start(1) : end])
            if _could_join(int(first[0]), reached) and (rest := _AFTER_GLUED.match(text, end)):
                yield text[begin:end]
                if rest.end() == len(text):
                    return
                begin = place = end
                break
        else:
            break
    yield ""


def _could_join(start: int, end: int) -> bool:
    """By one step, or by jumps."""
    rows = [(square - 1) // 4 for square in (start, end)]
    columns = [2 * ((square - 1) % 4) + 1 - (square - 1) // 4 % 2 for square in (start, end)]
    down, across = abs(rows[0] - rows[1]), abs(columns[0] - columns[1])
    return down == across == 1 or (down % 2 == 0 and (down + across) % 4 == 0)


def algebraic_move(token: str) -> str:
    squares = [algebraic_square(name) for name in re.findall("[a-h][1-8]", token.lower())]
    return "-".join(map(str, squares)) if all(squares) else token
