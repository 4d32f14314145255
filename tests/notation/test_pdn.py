import json
import random
import re

import pytest

from app.errors import CrownheadError, TooLargeError
from app.notation.fen import format_fen, parse_fen
from app.notation.moves import format_moves, play_moves
from app.notation.pdn_reader import MAX_FILE_BYTES, decode, read_pdn
from app.notation.pdn_writer import format_line, format_pdn
from app.notation.tree import line_of, nodes_of
from app.rules.game import Game
from tests.support import DATA

FORMS = DATA / "pdn-forms"
EXPECTED = json.loads((FORMS / "expected.json").read_text())
REFUSALS = {
    "ambiguity-left-open.pdn": (1, "10x17x26 or 10x19x26"),
    "illegal-move.pdn": (3, "You must capture: 15x22"),
    "man-on-the-king-row.pdn": (0, "square 30"),
    "another-game.pdn": (0, "10x10 draughts"),
}
ACCENTED = """[Event "Coupe d\u2019été \u2013 Genève"]
[Black "José Müller"]
[White "Søren"]

1. 11-15 {très sûr} 23-19 2. 8-11 1-0

[Event "Ça va"]

1. 9-14 22-18 0-1
"""
OPENING = "11-15 23-19 8-11"


def records(text):
    reads = list(read_pdn(text))
    assert all(read.record for read in reads), [read.faults for read in reads]
    return [read.record for read in reads]


def only(text):
    (record,) = records(text)
    return record


@pytest.mark.parametrize("name", EXPECTED)
def test_each_form_gives_its_answer(name):
    (read,) = read_pdn(decode((FORMS / name).read_bytes()))
    if "refused" in EXPECTED[name]:
        ply, cause = REFUSALS[name]
        assert read.record is None
        assert read.faults[0].ply == ply
        assert cause in str(read.faults[0])
        return
    game = Game(read.record.start, read.record.line.moves)
    assert [move.text for move in game.moves] == EXPECTED[name]["moves"]
    assert format_fen(game.position) == EXPECTED[name]["final_fen"]
    assert only(format_pdn(read.record)) == read.record


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n", " \n\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_ends_change_nothing(encoding, line_end):
    found = records(decode(ACCENTED.replace("\n", line_end).encode(encoding)))
    assert found == records(ACCENTED)
    assert [record.tag("Black", "Event") for record in found] == ["José Müller", "Ça va"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("name", ["é", "Ñ", "Müller", "Åsa Ödén", "½", "O\u2019Neil", "Zoë ß"])
def test_one_accent_in_a_short_file_survives(name, encoding):
    assert only(decode(f'[Black "{name}"] *'.encode(encoding))).tag("Black") == name


def test_a_paste_from_a_web_page_changes_nothing():
    pasted = re.sub(r'"(.*)"', "\u201c\\1\u201d", ACCENTED).replace("-", "\u2011")
    pasted = pasted.replace(" ", "\xa0").replace("\n", "\u200b\n")
    page = f"Home | Games 1946-1950\nPosted 2020-01-05. He won 3-2!\n{pasted}\nShare this page"
    assert records(page) == records(ACCENTED)


@pytest.mark.parametrize(
    "text",
    [
        OPENING,
        "1.11-15 23-19 2.8-11",
        "1 11-15 23-19 2 8-11",
        "11-15, 23-19, 8-11.",
        "1. 11 - 15 23 - 19 2. 08-11",
        "1. 11-15 1... 23-19 2. 8:11 2. ...",
        "1. 11-15 1. ... 23X19 2. 8\u00d711",
        "1.11-1523-192.8-11",
        "11-1523-198-11*",
        "1. c3d4 d6-c5 2. B2-C3",
        "1. f6-e5 e3-f4 2. g7-f6",
        "; remark\n%1. 9-14\n1. 11-15 23-\n19 2. 8-11 % 22-17",
        '[FEN ""] [GameType "21,B,8,8,N1,0"] 1. 11-15 23-19 2. 8-11',
    ],
)
def test_moves_as_people_write_them(text):
    assert format_moves(only(text).line.moves) == OPENING


def test_glued_moves_part_where_a_piece_could_move():
    record = only('[FEN "B:W22:BK6"] 6-122-18')
    assert format_moves(record.line.moves) == "6-1 22-18"


@pytest.mark.parametrize(
    ("tag", "ending", "result"),
    [
        ("1/2-1/2", "*", "draw"),
        ("1-0", "0-1", "black"),
        ("*", "0-1", "white"),
        ("", "½-½", "draw"),
        ("2-0", "", "black"),
        ("?", "1-1", "draw"),
        ("", "0-0", None),
        ("*", "*", None),
    ],
)
def test_the_result_tag_holds_over_the_text(tag, ending, result):
    assert only(f'[Result "{tag}"] 1. 11-15 {ending}\n').result == result


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ('[Event "a"] 1. 11-15 [Event "b"] 1. 9-14', 2),
        ("1. 11-15 * 1. 9-14 1-0 1. 9-13", 3),
        (f"1. {OPENING}\n1. {OPENING}", 2),
        ('[Event "a"]\n[Black "x"]\n\n[Event "b"]\n[Black "y"]\n', 2),
        ('[Event "a"][FEN "B:W21:B1"][Event "b"][FEN "B:W22:B1"]', 2),
        ('[Event "a"]\n[Black "x"]\n[Event "again"]\n1. 11-15 *', 1),
        ('{A collection}\n[Event "a"] 1. 11-15 1-0 {Black won} *', 1),
        ("Nothing to see here.", 0),
    ],
)
def test_where_records_part(text, count):
    assert len(records(text)) == count


@pytest.mark.parametrize(
    ("body", "ply", "cause"),
    [
        ("1. 11-15 {never closed 23-19", 1, "never closed"),
        ("1. 11-15 (9-14 22-18", 1, "never closed"),
        ("1. 11-15 23-19 2. 8-41 *", 3, "no square 41"),
        ("1. 1115 2319 *", 1, "not a move"),
        ('1. 11-15 /FEN "B:W21:B1"/ 1-5 *', 1, "new position"),
        ("1. 11-15 " + "(11-15 " * 101 + ")" * 101, 1, "more than 100 deep"),
        ("1. 11-15 " + "(" * 3_000_000, 1, "more than 100 deep"),
        ("1. 11-15 {" + "x" * 1_000_000 + "}", 1, "longer than"),
        ('[Variant "Russian"] 1. c3-d4 *', 0, "Russian"),
        ('[FEN ""] *', 0, "empty"),
        ("1. 32-28 19-23 *", 1, "10x10"),
    ],
    ids=range(11),
)
def test_a_faulty_record_harms_no_other(body, ply, cause):
    good = '[Event "good"]\n1. 9-14 {fine} *\n'
    before, bad, after = read_pdn(f'{good}[Event "bad"]\n{body}\n{good}')
    assert before.record == after.record == only(good)
    assert (bad.number, bad.record, bad.faults[0].ply) == (2, None, ply)
    assert cause in str(bad.faults[0])


@pytest.mark.parametrize("unit", ["1.", '[FEN "a"]', "{", '[a "', "1-", "a1", "\n "])
def test_repeated_junk_does_not_hang_the_reader(unit):
    *_, last = read_pdn(unit * (300_000 // len(unit)) + '\n*\n[Event "after"] 1. 9-14 *')
    assert last.record.tag("Event") == "after"


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(TooLargeError, match="50 MB"):
        decode(bytes(MAX_FILE_BYTES + 1))


def test_the_deepest_variations_are_read():
    record = only("1. 11-15 " + "(9-14 " * 100 + ")" * 100)
    assert format_line(record.line, record.start).count("(") == 100
    assert only(format_pdn(record)) == record


def test_tags_and_notes_are_written_strictly_and_survive():
    record = only(
        '[event "The "big" one"] [Site C:\\games] [Round "1"] [Round "2"] [Round ""]\n'
        "{Start} 1. 11-15* 22-18(?) {a {nested} remark} ({or} 23-19 $14 (24-20) 8-11) "
        "2. 15-22 wins a man? [see note 9-14] 1-0"
    )
    assert format_pdn(record) == (
        '[Event "The \\"big\\" one"]\n[Site "C:\\\\games"]\n[Round "1"]\n[Round "2"]\n'
        '[Result "1-0"]\n[GameType "21"]\n\n'
        "{Start} 1. 11-15 $7 1... 22-18? {a (nested) remark} ({or} 1... 23-19 $14\n"
        "(1... 24-20) 2. 8-11) 2. 15x22 {wins a man?} {[see note 9-14]} *\n"
    )
    assert only(format_pdn(record)) == record


def test_a_variation_that_cannot_be_played_is_kept_as_a_comment():
    (read,) = read_pdn("1. 11-15 22-18 2. 15x22 (2. 9-14?) *")
    assert read.record.line.notes == {3: ["(2. 9-14?)"]}
    assert read.faults[0].ply == 3


def test_a_tree_of_nodes_gives_its_line_back():
    record = only("{a} 1. 11-15! {b} ({c} 9-14 22-18 (22-17 {d})) (9-13) 23-19 *")
    assert line_of(nodes_of(record.line, record.start)) == record.line


def test_a_multiple_jump_round_the_edge_of_the_board_is_only_illegal():
    (read,) = read_pdn("1. 20x29x22 *")
    assert "20x29x22 is illegal" in str(read.faults[0])
    text = "".join(f"1. {a}x{b}x{a} *\n" for a in range(1, 33) for b in range(1, 33))
    assert [read.record for read in read_pdn(text)] == [None] * 1024


def test_a_kings_circuit_is_not_ambiguous():
    record = only('[FEN "B:W14,15,22,23,32:BK10"] 1. 10x10 32-28 *')
    assert sorted(record.line.moves[0].captured) == [14, 15, 22, 23]


def test_random_games_written_by_their_ends_are_read_back():
    chance = random.Random(1)
    for _ in range(30):
        game = Game()
        while not game.outcome:
            game = game.after(chance.choice(game.position.legal_moves))
        (read,) = read_pdn(" ".join(f"{move.path[0]}-{move.path[-1]}" for move in game.moves))
        assert Game(game.start, read.record.line.moves).position == game.position


def mutated(text, chance):
    pieces = [
        *'(){}[]"\\*%$!?.-x/:;,\n 0123456789KWBé\0',
        "1-0",
        "1.",
        "c3-d4",
        '[FEN "',
        "9" * 5000,
    ]
    for _ in range(chance.randint(1, 6)):
        start = chance.randint(0, len(text))
        elsewhere = chance.randint(0, len(text))
        new = chance.choice([chance.choice(pieces), "", text[elsewhere : elsewhere + 12]])
        text = text[:start] + new + text[start + chance.choice([0, 0, 1, 5]) :]
    return text


def test_fuzzed_pdn_gives_legal_games_that_survive_a_round_trip(rounds=2500, seed=0):
    chance = random.Random(seed)
    samples = [path.read_text() for path in sorted(FORMS.glob("*.pdn"))] + [ACCENTED]
    for _ in range(rounds):
        text = mutated("\n".join(chance.sample(samples, 2)), chance)
        for read in read_pdn(text):
            assert read.record or str(read.faults[0]), text
            if record := read.record:
                texts = [move.text for move in record.line.moves]
                assert list(play_moves(record.start, texts).moves) == record.line.moves, text
                written = format_pdn(record)
                assert format_pdn(only(written)) == written, text


def test_fuzzed_fen_gives_a_position_or_a_refusal(rounds=5000, seed=0):
    chance = random.Random(seed)
    for _ in range(rounds):
        text = mutated(chance.choice(["B:W21-32:B1-12", "W:WK3,9,Kc3:B5,K30."]), chance)
        try:
            position = parse_fen(text)
        except CrownheadError as error:
            assert str(error).endswith(".")
        else:
            assert parse_fen(format_fen(position)) == position
