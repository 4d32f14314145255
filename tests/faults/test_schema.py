"""Schemathesis over the whole API. For a longer run, set FUZZ_EXAMPLES and FUZZ_SEED."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.errors import FailureGroup
from schemathesis.specs.openapi import checks

from tests.support import finished_job, ok, play_out

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 3))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
ENDLESS = ("/api/events",)
SHORT_SEARCHES = {"depth": 4, "nodes": 2000, "time_ms": 5, "seconds": 0.02, "positions": 20}
AGENTS = {"fuzzed": {}, "wide": {"features": "classic", "representation": "network"}}


@pytest.fixture(scope="module")
def schema(server):
    client = server.client
    for name, design in AGENTS.items():
        ok(client.post("/api/agents", json={"name": name} | design), 201)
    play_out(client, ok(client.post("/api/games", json={"agent": "fuzzed"}), 201))
    ok(client.post("/api/games", json={"agent": "fuzzed"}), 201)
    finished_job(client, "/api/runs", agent="fuzzed", games=3)
    finished_job(client, "/api/matches", agent="fuzzed", opponent="random", games=2)
    return schemathesis.openapi.from_dict(client.get("/openapi.json").json(object_hook=as_list))


def as_list(schema):
    """Schemathesis misreads `prefixItems` in an answer. For a pair of one type, `items` with the
    pair's bounds on length says the same."""
    if (items := schema.get("prefixItems")) and all(item == items[0] for item in items):
        schema["items"] = schema.pop("prefixItems")[0]
    return schema


def aim(case, number):
    """Most requests name things that exist, or all would end at a 404."""
    agent = list(AGENTS)[number % len(AGENTS)]
    if number % 4 and case.method != "DELETE":
        known = {"name": agent, "game_id": number % 2 + 1, "job_id": number % 2 + 1, "step": 0}
        case.path_parameters.update((k, v) for k, v in known.items() if k in case.path_parameters)
        if isinstance(case.body, dict):
            known = {"agent": agent, "opponent": "random", "fen": "B:W18,K32:B1,K14"}
            case.body.update((k, v) for k, v in known.items() if k in case.body)


def shorten(case):
    if isinstance(case.body, dict) and "/analysis" in case.path:
        for name, most in SHORT_SEARCHES.items():
            if isinstance(case.body.get(name), int | float):
                case.body[name] = min(case.body[name], most)
        if case.path.endswith("/live"):
            case.body["seconds"] = SHORT_SEARCHES["seconds"]


def fuzz(server, operation, mode, faults):
    numbers = iter(range(1, 1 << 30))

    @seed(int(os.environ.get("FUZZ_SEED", 0)))
    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(mode))
    def ask(case):
        aim(case, next(numbers))
        shorten(case)
        answer = case.call(base_url=server.url, timeout=60)
        job = (
            answer.json()
            if answer.status_code < 300 and b'"games_done"' in answer.content[:400]
            else {}
        )
        if job.get("status") in ("queued", "running"):
            server.client.post(f"/api/{case.path.split('/')[2]}/{job['id']}/stop")
        try:
            case.validate_response(answer, checks=CHECKS)
        except FailureGroup as fault:
            faults[operation.label] = fault

    ask()


def can_be_malformed(operation):
    return any(body.media_type == "application/json" for body in operation.body) or any(
        "minimum" in str(parameter.definition) for parameter in operation.query
    )


def test_no_request_gets_a_500_or_an_answer_off_the_schema(server, schema):
    faults = {}
    operations = [found.ok() for found in schema.get_all_operations()]
    assert len(operations) > 80
    for operation in sorted(operations, key=lambda it: it.method.upper() == "DELETE"):
        if operation.path not in ENDLESS:
            fuzz(server, operation, GenerationMode.POSITIVE, faults)
            if can_be_malformed(operation):
                fuzz(server, operation, GenerationMode.NEGATIVE, faults)
    if faults:
        pytest.fail("\n".join(f"{label}: {fault}" for label, fault in faults.items()), False)
