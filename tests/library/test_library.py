import itertools
import os
from pathlib import Path

import pytest

from app.notation.pdn_reader import MAX_FILE_BYTES
from tests.support import DATA, ok, refusal, run_command

FORMS = DATA / "pdn-forms"
NAMES = ["José Müller", "MF Tinsley", "Tinsley, Marion", "100% Rex"]
RESULTS = {"1-0": "black", "0-1": "white", "1/2-1/2": "draw", "*": "unfinished"}
PAIRINGS = [(*pair, result) for pair in itertools.permutations(NAMES, 2) for result in RESULTS]


def pdn(black="A", white="B", result="1-0"):
    return f'[Black "{black}"]\n[White "{white}"]\n[Result "{result}"]\n1. 11-15 23-19 *\n\n'


def send(client, content):
    return ok(client.post("/api/imports", content=content))


def listed(client, path="/api/library", **query):
    ids, query = [], {"limit": 7, **query}
    while True:
        page = ok(client.get(path, params=query))
        ids += [item["id"] for item in page["items"]]
        if page["next"] is None:
            return ids
        query["cursor"] = page["next"]


@pytest.mark.parametrize(
    ("name", "count", "problems"),
    [
        ("tinsley.pdn", 723, [(541, 123)]),
        ("sample.pdn", 1, []),
        ("gem.pdn", 162, []),
        ("principles-of-strategy.pdn", 16, []),
    ],
)
def test_public_files_import_and_come_back_the_same(client, name, count, problems):
    if not (folder := os.environ.get("CROWNHEAD_TEST_PDN")):
        pytest.skip("CROWNHEAD_TEST_PDN names no folder")
    report = send(client, (Path(folder) / name).read_bytes())
    assert report["imported"] == len(report["game_ids"]) == count
    assert [(problem["game"], problem["ply"]) for problem in report["problems"]] == problems
    exported = client.get("/api/library/pdn").content
    assert send(client, exported)["duplicate_ids"] == report["game_ids"]
    assert ok(client.post("/api/library/delete", json={"ids": report["game_ids"]}))["deleted"]
    assert send(client, exported)["imported"] == count
    assert client.get("/api/library/pdn").content == exported


def test_twins_within_a_file_are_kept_and_a_second_import_adds_nothing(client):
    text = pdn() * 2 + "1. 9-14 * 1. 9-14 *"
    first = send(client, text)
    assert first["imported"] == 4
    again = send(client, text.replace("\n", "\r\n").encode("utf-16"))
    assert (again["game_ids"], again["duplicate_ids"]) == ([], first["game_ids"])
    assert send(client, pdn() * 3)["imported"] == 1
    assert send(client, "1. 9-14 *")["imported"] == 1
    assert ok(client.get("/api/agents/novice"))["version"] == 0


def test_a_faulty_record_is_reported_and_the_rest_import(client):
    report = send(client, pdn() + (FORMS / "illegal-move.pdn").read_text() + pdn("C"))
    assert report["imported"] == 2
    assert report["problems"] == [
        {"game": 2, "ply": 3, "message": "8-11 is illegal. You must capture: 15x22"}
    ]


def test_files_that_are_refused_whole(client):
    assert refusal(client.post("/api/imports", content=b""), 422)["code"] == "bad_pdn"
    assert "form" in refusal(client.post("/api/imports", files={"file": pdn()}), 422)["detail"]
    refusal(client.post("/api/imports", content=bytes(MAX_FILE_BYTES + 1)), 413)
    assert send(client, pdn() + " " * (2 << 20))["imported"] == 1


def test_an_import_tells_its_progress(crownhead):
    seen = []
    crownhead.library.imports.run(pdn().encode() * 600, lambda done, so_far: seen.append(done))
    assert seen == sorted(seen)
    assert 0 < seen[0] < 0.5
    assert seen[-1] == 1


def test_an_imported_game_is_never_cut_short_by_the_draw_rules(client):
    text = (FORMS / "eighty-quiet-plies.pdn").read_text()
    unfinished, won = send(client, text + text.replace("*", "1-0"))["game_ids"]
    game = ok(client.get(f"/api/games/{won}"))
    assert (len(game["moves"]), game["result"], game["reason"]) == (80, "black", "recorded")
    game = ok(client.get(f"/api/games/{unfinished}"))
    assert game["result"] is None
    move = {"move": game["legal_moves"][0]}
    assert refusal(client.post(f"/api/games/{unfinished}/moves", json=move), 409)
    new = ok(client.post(f"/api/games/{unfinished}/continue"), 201)
    assert (new["fen"], new["result"]) == (game["fen"], None)


def test_filters_and_pages(client):
    ids = send(client, "".join(pdn(*pairing) for pairing in PAIRINGS))["game_ids"]
    played = ok(client.post("/api/games", json={"black": "Tinsley Jr"}), 201)["id"]

    def where(names, results=RESULTS):
        pairs = zip(ids, PAIRINGS, strict=True)
        return [id_ for id_, (*who, end) in pairs if set(who) & set(names) and end in results][::-1]

    assert listed(client) == listed(client, "/api/games") == [played, *ids[::-1]]
    assert listed(client, player="muller JOSE") == where(NAMES[:1])
    assert listed(client, player="tinsley") == [played, *where(NAMES[1:3])]
    assert listed(client, player="marion tins", result="draw") == where(NAMES[2:3], ["1/2-1/2"])
    for text, result in RESULTS.items():
        assert listed(client, result=result, source="import") == where(NAMES, [text])
    assert listed(client, agent="novice") == [played]
    assert listed(client, agent="novice", player="tinsley", result="unfinished") == [played]
    assert listed(client, agent="club", player="tinsley") == listed(client, player="%") == []
    assert ok(client.get("/api/players?name=rex"))["items"] == ["100% Rex"]
    assert client.get("/api/library/pdn?player=rex&result=white").text.count("[Black") == 6
    refusal(client.get("/api/library/pdn?agent=nobody"), 404)


def test_export_of_a_selection_and_deletion(client):
    first, second, third = send(client, pdn("X") + pdn("Y") + pdn("Z"))["game_ids"]
    text = client.get("/api/library/pdn", params={"id": [third, first]}).text
    assert [line for line in text.splitlines() if "Black" in line] == ['[Black "Z"]', '[Black "X"]']
    assert client.delete(f"/api/games/{second}").status_code == 204
    refusal(client.delete(f"/api/games/{second}"), 404)
    assert listed(client) == [third, first]
    assert ok(client.get("/api/players"))["items"] == ["B", "X", "Z"]


def test_a_problem_opens_as_a_position_to_play(client):
    send(client, '[Event "Gem"] [Result "0-1"] [FEN "W:WK27,K26:BK25,21."] 0-1')
    (item,) = ok(client.get("/api/library?source=problem"))["items"]
    assert (item["event"], item["plies"]) == ("Gem", 0)
    game = ok(client.post(f"/api/games/{item['id']}/continue"), 201)
    assert (game["fen"], game["color"], game["learn"]) == (item["start_fen"], "white", False)


def test_notes_are_shown_as_a_tree_that_can_be_saved_again(client):
    (game_id,) = send(client, (FORMS / "annotated.pdn").read_bytes())["game_ids"]
    tree = ok(client.get(f"/api/games/{game_id}/tree"))
    assert tree["tags"] == [{"name": "Event", "value": 'A "friendly" game'}]
    assert [(node["parent"], node["move"]) for node in tree["nodes"]] == [
        *[(None, None), (0, "11-15"), (1, "23-19"), (2, "8-11")],
        *[(1, "22-18"), (4, "15x22"), (5, "25x18")],
    ]
    assert tree["nodes"][1]["marks"] == ["!", "$1"]
    assert tree["nodes"][1]["comment"] == "not 9-13 (weak) *"
    kept = ("parent", "move", "preface", "comment", "marks")
    new = tree | {"nodes": [{name: node[name] for name in kept} for node in tree["nodes"]]}
    assert client.post("/api/pdn", json=new).text == client.get(f"/api/games/{game_id}/pdn").text
    saved = ok(client.post("/api/library", json=new), 201)
    assert ok(client.get(f"/api/games/{saved['id']}/tree")) == tree


def test_a_saved_trees_text_stays_text(client):
    sly = '"]\n[Result "0-1"] } 9-14 * {'
    nodes = [{"comment": sly}, {"parent": 0, "move": "11-15", "comment": sly}]
    text = client.post("/api/pdn", json={"tags": [{"name": "Event", "value": sly}], "nodes": nodes})
    (game_id,) = send(client, text.content)["game_ids"]
    game = ok(client.get(f"/api/games/{game_id}"))
    assert (game["moves"], game["result"]) == (["11-15"], None)
    assert game["event"] == sly.replace("\n", " ")


@pytest.mark.parametrize("node", [{"parent": 1, "move": "11-15"}, {"parent": 0, "move": "1-5"}])
def test_a_bad_tree_is_refused_with_its_node(client, node):
    assert "Node 1" in refusal(client.post("/api/pdn", json={"nodes": [{}, node]}), 422)["detail"]


def test_import_and_export_by_command(database_path, tmp_path):
    source, target = tmp_path / "[in].pdn", tmp_path / "out.pdn"
    source.write_text(pdn("José") + pdn("Rex") + "1. 11-14 *", "cp1252")
    done = run_command("import", tmp_path / "missing.pdn", source, "--db", database_path)
    assert done.returncode == 2
    assert "missing.pdn: It cannot be read" in done.stderr
    assert "game 3, ply 1: 11-14 is illegal" in done.stdout
    assert "2 imported, 0 already there, 1 faulty" in done.stdout
    export = ("export", "games", target, "--player", "jose", "--db", database_path)
    assert run_command(*export).stdout == f"Wrote {target}\n"
    assert "exists" in run_command(*export).stderr
    assert "No game" in run_command(*export, "--result", "draw", "--force").stderr
    assert target.read_text("utf-8") == (
        '[Black "José"]\n[White "B"]\n[Result "1-0"]\n[GameType "21"]\n\n1. 11-15 23-19 *\n\n'
    )
