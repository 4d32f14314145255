import pytest
from fastapi.testclient import TestClient

from app.api.application import create_app
from tests.support import LiveServer, ok, refusal

TOKEN = "a-token-for-tests"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture
def guarded(crownhead):
    return TestClient(create_app(crownhead, TOKEN), base_url="http://classroom.example")


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8000", "127.0.0.1:1", "[::1]:8000"])
def test_loopback_needs_no_login(client, host):
    ok(client.get("/api/agents", headers={"Host": host}))


@pytest.mark.parametrize("host", ["evil.example", "localhost.evil.example", "[", ""])
@pytest.mark.parametrize("path", ["/", "/api/agents"])
def test_a_foreign_host_is_refused(client, host, path):
    assert refusal(client.get(path, headers={"Host": host}), 403)["code"] == "foreign_host"


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://localhost:9999"])
def test_a_write_from_another_origin_is_refused(client, origin):
    answer = client.post("/api/games", json={}, headers={"Origin": origin})
    assert refusal(answer, 403)["code"] == "foreign_origin"
    assert ok(client.get("/api/games"))["items"] == []
    ok(client.post("/api/games", json={}, headers={"Origin": "http://localhost"}), 201)


def test_with_a_token_every_api_route_but_health_and_joining_needs_it(guarded):
    paths = ok(guarded.get("/openapi.json"))["paths"]
    for path, operations in paths.items():
        for method in operations if path not in ("/api/health", "/api/classroom/join") else []:
            for headers in ({}, {"Authorization": "Bearer wrong"}):
                answer = guarded.request(method, path, headers=headers)
                assert refusal(answer, 403)["code"] == "token_required", path
    ok(guarded.get("/api/health"))
    ok(guarded.get("/api/agents", headers=BEARER))
    assert guarded.get("/").status_code == 200


def test_the_page_trades_the_token_for_a_cookie(guarded):
    cookie = guarded.post("/api/session", headers=BEARER).headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=strict" in cookie
    ok(guarded.get("/api/agents"))


def test_a_public_address_gets_a_token_in_its_link_and_never_in_its_log(database_path):
    server = LiveServer(database_path, "--host", "0.0.0.0")
    token = server.link.partition("#token=")[2]
    assert len(token) >= 32
    refusal(server.client.get("/api/agents"), 403)
    ok(server.client.get("/api/agents", headers={"Authorization": f"Bearer {token}"}))
    assert token not in server.stop()


def test_pages_have_a_strict_content_security_policy(client):
    for path in ("/", "/docs", "/api/health"):
        policy = client.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'self'")
        assert "unsafe" not in policy
