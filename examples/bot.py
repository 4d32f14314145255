"""Plays one game of random moves against a running Crownhead, and prints what the agent learned.

python3 examples/bot.py [http://127.0.0.1:8000]

It needs nothing installed. For a shared server, set CROWNHEAD_TOKEN.
"""

import json
import os
import random
import sys
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

url = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"
headers = {"Content-Type": "application/json"}
if token := os.environ.get("CROWNHEAD_TOKEN"):
    headers["Authorization"] = f"Bearer {token}"


def ask(path: str, body: dict[str, Any] | None = None) -> Any:
    """A POST if there is a body, else a GET."""
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(f"{url}/api{path}", data, headers), timeout=60) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        sys.exit(f"{refusal.url} answered {refusal.code}: {refusal.read().decode()}")
    except (URLError, ValueError) as error:
        sys.exit(f"No Crownhead answers at {url}: {error}")


game = ask("/games", {"agent": "novice"})
while game["result"] is None:
    move = {"move": random.choice(game["legal_moves"]), "ply": len(game["moves"])}
    game = ask(f"/games/{game['id']}/moves", move)

print(f"Result: {game['result']} ({game['reason']}), after {len(game['moves'])} plies.")
if game["not_learned"]:
    print(game["not_learned"])
else:
    lesson = ask(f"/games/{game['id']}/lesson")
    print(f"novice is now at version {lesson['version']}.", *lesson["summary"], sep="\n")
