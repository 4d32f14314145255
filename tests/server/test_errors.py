import pytest

from app.notation import move_sheet
from tests.support import refusal

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    "path",
    ["/api/nope", "/api/games/0", "/api/games/x", f"/api/games/{2**70}", "/api/agents/%ED%A0%80"],
)
def test_an_unknown_address_is_a_404(client, path):
    refusal(client.get(path), 404)


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"\xff\xfe\xfd",
        b"[" * 100_000,
        b'{"name": "a", "learning_rate": NaN}',
        b'{"name": "a", "weights": {"bias": Infinity}}',
        b'{"name": "a", "weights": {"bias": 1e6}}',
        b'{"name": "a", "weights": {"\\ud800": 1}}',
        b'{"name": "a", "description": "\\ud800"}',
        b'{"name": "a", "lambda": 2}',
        b'{"name": "a", "lamda": 1}',
        b'{"name": "a\\n"}',
        b'{"name": "=1+1"}',
        b'{"name": "<b>"}',
        b'{"name": ""}',
    ],
    ids=lambda body: repr(body[:45]),
)
def test_a_bad_body_is_a_422_and_changes_nothing(client, body):
    refusal(client.post("/api/agents", content=body, headers=JSON), 422)
    refusal(client.get("/api/agents/a"), 404)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_a_413(client, chunked):
    body = b" " * 2_000_000
    answer = client.post("/api/games", content=iter([body]) if chunked else body, headers=JSON)
    assert refusal(answer, 413)["code"] == "too_large"


def test_a_413_of_our_own_keeps_its_reason(client, monkeypatch):
    monkeypatch.setattr(move_sheet, "MAX_ROWS", 1)
    sheet = "fen,move\n" + "B:W21-32:B1-12,11-15\n" * 3
    answer = client.post("/api/move-tables/import", params={"name": "long"}, content=sheet)
    assert "at most 1 rows" in refusal(answer, 413)["detail"]
