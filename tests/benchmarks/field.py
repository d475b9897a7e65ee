"""Sites to measure, and fields of racers who use them as the race page does."""

import asyncio
import json
import resource
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from time import perf_counter

from tests.benchmarks.sockets import LightSocket
from tests.support.client import http_client
from tests.support.services import Postgres, Redis
from tests.support.site import Site

SETTINGS = {"game": "futoshiki", "size": 7, "time_limit_s": 3600}
PATIENCE_S = 120
_CONNECTING_AT_ONCE = 500


@contextmanager
def site_of(*, shared, **environment):
    """One server, on PostgreSQL and Redis if `shared`, and otherwise embedded."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16384), most_files))
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        if shared:
            environment["DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
            environment["REDIS_URL"] = stack.enter_context(Redis()).url
        site = stack.enter_context(Site(folder, SAMEGRID_RATE_LIMITS="off", **environment))
        yield site
        assert "Traceback" not in site.log, site.log


async def until(condition):
    async with asyncio.timeout(PATIENCE_S):
        while not condition():
            await asyncio.sleep(0.01)


def percentile(values, share):
    return sorted(values)[int((len(values) - 1) * share)]


def is_answer(payload):
    """An ack, or the echo of a move."""
    return payload.startswith((b'{"type":"ack"', b'{"type": "ack"', b'{"type": "move"'))


class Racer:
    def __init__(self, player, code):
        self.id, self.token, self.session = map(player.get, ("id", "token", "session"))
        self.code = code
        self.attempt = self.socket = None
        self.sent_at = {}
        self.on_ack = self.on_progress = lambda *_: None
        self.seq = self.acknowledged = 0

    async def connect(self, port, client=LightSocket):
        self.had_puzzle_at = self.had_moves_at = None
        self.rivals = {}
        self.socket = await client.open(port, self.hear, session=self.session)
        self.socket.send(type="watch", race=self.code)
        if self.attempt:
            self.socket.send(type="watch", attempt=self.attempt["id"])

    def hear(self, payload):
        message = json.loads(payload)
        match message["type"]:
            case "progress":
                self.rivals[message["player"]] = message["seq"]
                self.on_progress(message["player"], message["seq"])
            case "ack":
                self.acknowledged = message["seq"]
                self.on_ack(self, message["seq"])
            case "race" if attempt := message["race"]["my_attempt"]:
                self.had_puzzle_at = self.had_puzzle_at or perf_counter()
                if not self.attempt:
                    self.take_up(attempt)
                    self.socket.send(type="watch", attempt=attempt["id"])
            case "attempt":
                assert message["attempt"]["seq"] >= self.acknowledged
                self.had_moves_at = perf_counter()
            case "error":
                raise AssertionError(message)

    def take_up(self, attempt):
        self.attempt = attempt
        self._blank = next(
            {"row": row, "col": col}
            for row, line in enumerate(attempt["board"])
            for col, digit in enumerate(line)
            if not digit
        )

    def move(self):
        """Every move changes the board, and none finishes it."""
        self.send({"op": "set", **self._blank, "digit": 1 + self.seq % 4})

    def send(self, move):
        self.seq += 1
        self.sent_at[self.seq] = perf_counter()
        self.socket.send(type="move", attempt=self.attempt["id"], seq=self.seq, move=move)


def post(http, path, player=None, **body):
    headers = {"Authorization": f"Bearer {player['token']}"} if player else {}
    answer = http.post(path, json=body, headers=headers)
    assert answer.is_success, answer.text
    return answer.json()


def guest(http):
    """With a token for requests, and for its socket a cookie, as a browser has."""
    player = post(http, "players") | {"session": http.cookies["sessionid"]}
    http.cookies.clear()
    return player


def seated(site, count, room_size):
    """Rooms of racers in their lobbies, each with its host first."""

    def fill_room(_):
        with http_client(site) as http:
            players = [guest(http) for _ in range(room_size)]
            code = post(http, "races", players[0], **SETTINGS)["code"]
            for player in players[1:]:
                post(http, f"races/{code}/join", player)
        return [Racer(player, code) for player in players]

    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(fill_room, range(count // room_size)))


async def racing(site, rooms):
    """Connects and starts them, and returns all the racers once each has the puzzle."""
    racers = [racer for room in rooms for racer in room]
    for racer in racers:
        await racer.connect(site.port)
    with http_client(site) as http:
        for host, *_ in rooms:
            await asyncio.to_thread(post, http, f"races/{host.code}/start", vars(host))
    await until(lambda: all(racer.had_moves_at for racer in racers))
    return racers


def running(site, count, room_size, *, paced=False):
    """Racers whose races have begun, seated in bulk. They have yet to connect."""
    with http_client(site) as http:
        chart = post(http, "attempts", guest(http), game="futoshiki", size=7)["chart"]["id"]
    command = [
        sys.executable,
        "-m",
        "tests.benchmarks.seating",
        json.dumps([chart, count, room_size, paced]),
    ]
    printed = subprocess.check_output(command, env=site.environment)
    return [Racer(player, player["code"]) for player in json.loads(printed)]


async def connected(site, racers, client=LightSocket):
    """Returns them once each has the puzzle, and the news of their arrival is over."""
    for first in range(0, len(racers), _CONNECTING_AT_ONCE):
        some = racers[first : first + _CONNECTING_AT_ONCE]
        await asyncio.gather(*(racer.connect(site.port, client) for racer in some))
    await until(lambda: all(racer.had_moves_at for racer in racers))
    await asyncio.sleep(1)
    return racers


def cpu_seconds(*processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def disconnect(racers):
    for racer in racers:
        racer.socket.transport.abort()
