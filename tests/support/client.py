"""A player as an outside program: a token, HTTP and a socket."""

import json
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.support.addresses import from_new_address
from tests.support.solving import winning_moves
from tests.support.waiting import PATIENCE_S


def http_client(site, **options):
    return httpx.Client(
        base_url=f"{site.url}/api/v1/", timeout=PATIENCE_S, verify=False, trust_env=False, **options
    )


def socket_to(site, **headers):
    url = f"ws://127.0.0.1:{site.port}/ws/v1/"
    return connect(url, additional_headers=headers, proxy=None, max_size=None, max_queue=None)


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.received = []
        self._unread = []

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self, kind, where=lambda message: True):
        """The first unread message of that type, or those types, for which `where` holds."""
        kinds = [kind] if isinstance(kind, str) else kind
        looked_at = 0
        while True:
            for message in self._unread[looked_at:]:
                if message["type"] in kinds and where(message):
                    self._unread.remove(message)
                    return message
            looked_at = len(self._unread)
            try:
                message = json.loads(self.connection.recv(PATIENCE_S))
            except TimeoutError:
                raise AssertionError(f"no such {kind} among {self._unread}") from None
            self.received.append(message)
            self._unread.append(message)

    def race(self, where):
        return self.next("race", lambda message: where(message["race"]))["race"]

    def race_in(self, state):
        return self.race(lambda race: race["state"] == state)

    def move(self, attempt, seq, move):
        self.send(type="move", attempt=attempt["id"], seq=seq, move=move)

    def play(self, attempt, moves, after=0):
        """Sends them all without waiting, and returns the last one's ack."""
        for seq, move in enumerate(moves, start=after + 1):
            self.move(attempt, seq, move)
        last = (attempt["id"], after + len(moves))
        return self.next("ack", lambda ack: (ack["attempt"], ack["seq"]) == last)

    def finish(self, attempt, after=0):
        """Plays the rest of `solving_moves`, and returns the result."""
        return self.play(attempt, solving_moves(attempt)[after:], after)["result"]

    def settle(self):
        """Returns once all that the server has sent so far has arrived."""
        self.send(type="ping")
        self.next("pong")


def solving_moves(attempt):
    return winning_moves(attempt["chart"]["puzzle"], attempt["goal"])


class Client:
    def __init__(self, site, name="Ada"):
        self.site = site
        self.headers = from_new_address()
        made = self.post("players", name=name)
        self.id = made["id"]
        self.headers["Authorization"] = f"Bearer {made['token']}"

    def request(self, method, path, **options):
        with http_client(self.site, headers=self.headers) as http:
            return http.request(method, path, **options)

    def get(self, path):
        return self._checked(self.request("GET", path))

    def post(self, path, **body):
        return self._checked(self.request("POST", path, json=body))

    @contextmanager
    def socket(self, **watch):
        with socket_to(self.site, **self.headers) as connection:
            socket = Socket(connection)
            if watch:
                socket.send(type="watch", **watch)
            yield socket

    @staticmethod
    def _checked(response):
        assert response.is_success, response.text
        return response.json()


def started_race(host, *others, **settings):
    """Its code. The countdown has begun."""
    code = host.post("races", **{"game": "futoshiki", "size": 4, **settings})["code"]
    for other in others:
        other.post(f"races/{code}/join")
    host.post(f"races/{code}/start")
    return code
