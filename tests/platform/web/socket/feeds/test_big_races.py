"""A full room with spectators, over real sockets."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from samegrid.domain.races.models import MAX_RACERS
from tests.support.client import Client, solving_moves, started_race

SPECTATORS = 100
CHANGES = 80

pytestmark = pytest.mark.slow


class Participant:
    def __init__(self, client, code):
        self.client, self.code = client, code
        self.snapshots = 0
        self.progress = {}

    async def arrive(self, **options):
        url = f"ws://127.0.0.1:{self.client.site.port}/ws/v1/"
        self.connection = await connect(
            url,
            additional_headers=self.client.headers,
            proxy=None,
            ping_interval=None,
            open_timeout=60,
            **options,
        )
        await self.connection.send(json.dumps({"type": "watch", "race": self.code}))
        await self.connection.recv()

    async def stay_to_the_end(self, total_filled):
        """Plays if it has a seat. Returns the standings, once it has every last move too."""
        race, has_played = None, False
        async for text in self.connection:
            message = json.loads(text)
            if message["type"] == "progress":
                self.progress[message["player"]] = message["filled"]
            elif message["type"] == "race":
                race = message["race"]
                self.snapshots += 1
                if (attempt := race["my_attempt"]) and not has_played:
                    has_played = True
                    playing = asyncio.create_task(self._play(attempt))
            if race and race["state"] == "finished" and sum(self.progress.values()) == total_filled:
                break
        if has_played:
            await playing
        await self.connection.close()
        return race["players"]

    async def _play(self, attempt):
        for seq, move in enumerate(solving_moves(attempt), start=1):
            await asyncio.sleep(0.02 + int(self.client.id[:2], 16) / 1000)
            message = {"type": "move", "attempt": attempt["id"], "seq": seq, "move": move}
            await self.connection.send(json.dumps(message))


def narrow_socket(port):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", port))
    return narrow


def test_a_race_of_64_with_100_spectators_ends_with_everyone_agreed(cluster):
    with ThreadPoolExecutor(4) as threads:
        names = range(MAX_RACERS + SPECTATORS)
        clients = list(threads.map(lambda n: Client(cluster.sites[n % 2], f"Player {n}"), names))
        host = clients[0]
        code = host.post("races", game="futoshiki", size=4)["code"]
        for client in clients[1 : MAX_RACERS - 1]:
            client.post(f"races/{code}/join")
        contenders = clients[MAX_RACERS - 1 : MAX_RACERS + 3]
        joins = list(threads.map(lambda c: c.request("POST", f"races/{code}/join"), contenders))
    assert sorted(response.status_code for response in joins) == [200, 409, 409, 409]
    seated = {racer["id"] for racer in host.get(f"races/{code}")["players"]}
    *readers, slow = [Participant(client, code) for client in clients]

    def fidget():
        """A megabyte of news, each piece of which reaches a quick reader."""
        with readers[-2].client.socket(race=code) as quick:
            for limit in range(601, 601 + CHANGES):
                host.request("PATCH", f"races/{code}", json={"time_limit_s": limit})
                quick.race(lambda race, limit=limit: race["time_limit_s"] == limit)

    async def race():
        await slow.arrive(sock=narrow_socket(slow.client.site.port), max_queue=1)
        await asyncio.to_thread(fidget)
        await asyncio.gather(*(reader.arrive() for reader in readers))
        await asyncio.to_thread(host.post, f"races/{code}/start")
        ends = await asyncio.gather(
            *(r.stay_to_the_end(14 * (MAX_RACERS - (r.client.id in seated))) for r in readers)
        )
        return [*ends, await slow.stay_to_the_end(14 * MAX_RACERS)]

    ends = asyncio.run(race())
    assert all(end == ends[0] for end in ends)
    in_order = sorted(ends[0], key=lambda racer: racer["result"]["time_ms"])
    assert [racer["rank"] for racer in in_order] == sorted(racer["rank"] for racer in in_order)
    assert len(in_order) == MAX_RACERS
    # The slow one read nothing until the end, and was then spared what had gone stale.
    assert slow.snapshots < CHANGES


def test_a_socket_that_only_sends_is_dropped_before_it_grows_the_server(site):
    player = Client(site)
    frame = json.dumps({"type": "watch", "race": "x" * 60_000})
    server = site.serving("sockets")
    before = server.memory_info().rss

    async def flood():
        deaf = Participant(player, "none")
        await deaf.arrive(sock=narrow_socket(site.port), max_queue=1)
        for sent in range(2000):
            try:
                await deaf.connection.send(frame)
                await asyncio.sleep(0.005)
            except ConnectionClosed:
                return sent
        return None

    assert asyncio.run(flood()) is not None
    assert server.memory_info().rss - before < 50_000_000


def test_spectators_get_boards_only_if_the_host_allows_and_have_then_seen_the_chart(sites):
    ada, watcher = Client(sites[0]), Client(sites[1], "Wim")
    code = started_race(ada, show_boards=True)
    with ada.socket(race=code) as racing, watcher.socket(race=code) as watching:
        attempt = racing.race_in("running")["my_attempt"]
        assert watching.race_in("running")["puzzle"] == attempt["chart"]["puzzle"]
        racing.finish(attempt)
        board = watching.next("board", lambda message: message["seq"] == 14)["board"]
        end = racing.race_in("finished")
    assert board == end["my_attempt"]["board"]
    later = watcher.post("attempts", game="futoshiki", size=4, seed=end["seed"])
    assert later["practice_reason"] == "seen"
