"""Joins a Futoshiki or Sign In race and solves it. Needs `pip install httpx websockets`.

Usage: python racer.py http://127.0.0.1:8000 CODE
"""

import json
import sys
import time

import httpx
from websockets.sync.client import connect

from samegrid import puzzles


def main(site: str, code: str) -> None:
    api = f"{site}/api/v1"
    me = httpx.post(f"{api}/players", json={"name": "Example bot"}).raise_for_status().json()
    headers = {"Authorization": f"Bearer {me['token']}"}
    httpx.post(f"{api}/races/{code}/join", headers=headers).raise_for_status()

    with connect(f"ws{site.removeprefix('http')}/ws/v1/", additional_headers=headers) as socket:
        socket.send(json.dumps({"type": "watch", "race": code}))
        has_played = False
        for text in socket:
            message = json.loads(text)
            if message["type"] == "error":
                sys.exit(message["message"])
            if message["type"] != "race":
                continue
            race, attempt = message["race"], message["race"]["my_attempt"]
            if race["state"] == "finished":
                for racer in sorted(race["players"], key=lambda racer: racer["rank"]):
                    print(racer["rank"], racer["name"])
                return
            if attempt and not has_played:
                has_played, seq = True, attempt["seq"]
                solution = puzzles.solve(attempt["chart"]["puzzle"])["solution"]
                for row, digits in enumerate(attempt["board"]):
                    for col in (col for col, digit in enumerate(digits) if digit == 0):
                        time.sleep(0.2)  # Any quicker is held, even with fair play off.
                        seq += 1
                        move = {"op": "set", "row": row, "col": col, "digit": solution[row][col]}
                        sent = {"type": "move", "attempt": attempt["id"], "seq": seq, "move": move}
                        socket.send(json.dumps(sent))


if __name__ == "__main__":
    main(*sys.argv[1:])
