"""Plays one game of random moves against a running Crownhead, and prints what the agent learned.

python examples/bot.py [http://127.0.0.1:8000]
"""

import os
import random
import sys

import httpx

url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
token = os.environ.get("CROWNHEAD_TOKEN")
headers = {"Authorization": f"Bearer {token}"} if token else {}

with httpx.Client(base_url=f"{url.rstrip('/')}/api", headers=headers, timeout=60) as api:
    game = api.post("/games", json={"agent": "novice"}).raise_for_status().json()
    while game["result"] is None:
        move = {"move": random.choice(game["legal_moves"]), "ply": len(game["moves"])}
        game = api.post(f"/games/{game['id']}/moves", json=move).raise_for_status().json()

    print(f"Result: {game['result']} ({game['reason']}), after {len(game['moves'])} plies.")
    if game["not_learned"]:
        print(game["not_learned"])
    else:
        lesson = api.get(f"/games/{game['id']}/lesson").raise_for_status().json()
        print(f"novice is now at version {lesson['version']}.", *lesson["summary"], sep="\n")
