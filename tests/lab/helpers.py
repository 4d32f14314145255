"""What the lab's tests share."""

import csv
import io

from tests.support import finished_job, ok


def create(client, name, **settings):
    return ok(client.post("/api/agents", json={"name": name, **settings}), 201)


def train(client, name, games, seed=1, **settings):
    return finished_job(client, "/api/runs", agent=name, games=games, seed=seed, **settings)


def agent(client, name):
    return ok(client.get(f"/api/agents/{name}"))


def exported(client, name, **query):
    response = client.get(f"/api/agents/{name}/export", params=query)
    assert response.status_code == 200, response.text
    return response.content


def csv_rows(client, path):
    response = client.get(path)
    assert response.headers["content-type"].startswith("text/csv"), response.text
    return list(csv.DictReader(io.StringIO(response.text)))
