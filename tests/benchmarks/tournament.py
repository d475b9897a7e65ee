"""A thousand players through three rounds of a tournament, on PostgreSQL and Redis."""

import asyncio
import gc
import json
import random
import subprocess
from collections import defaultdict
from time import perf_counter

from tests.benchmarks.field import percentile, site_of
from tests.benchmarks.figures import Figure
from tests.benchmarks.sockets import LightSocket
from tests.support.client import Client, solving_moves
from tests.support.site import SAMEGRID

PLAYERS, SMALL_FIELD = 1000, 100
GAMES = ("futoshiki", "sign-in", "futoshiki")
SECONDS_A_MOVE = (1.5, 3.5)
"""Each player keeps one pace from this range."""
_PATIENCE_S = 400
_ENTER = """
from samegrid.base.ids import secret_digest
from samegrid.domain.players.models import Player, Token
from samegrid.domain.tournaments.models import Participant
players = Player.objects.bulk_create(Player(name=f"Player {{n}}") for n in range({count}))
Token.objects.bulk_create(
    Token(player=player, digest=secret_digest(f"{code}{{n}}")) for n, player in enumerate(players)
)
Participant.objects.bulk_create(Participant(tournament_id="{code}", player=p) for p in players)
"""


class Field:
    """What all the players have seen."""

    def __init__(self):
        self.acks, self.errors, self.solutions = [], [], {}
        self.had_puzzle_at = defaultdict(list)


class Player:
    def __init__(self, field, rng):
        self._field, self._rng, self._pace_s = field, rng, rng.uniform(*SECONDS_A_MOVE)
        self._attempt, self._sent_at = None, {}
        self.bytes = self.finishes = 0
        self.is_in, self.is_done = asyncio.Event(), asyncio.Event()

    async def enter(self, port, code, token):
        self.socket = await LightSocket.open(port, self._hear, token=token)
        self.socket.send(type="watch", tournament=code)
        await self.is_in.wait()

    def _hear(self, payload):
        self.bytes += len(payload)
        if payload.startswith(b'{"type":"tournament"'):
            self._hear_table(payload)
        elif (message := json.loads(payload))["type"] == "ack":
            self._field.acks.append((perf_counter() - self._sent_at[message["seq"]]) * 1000)
            self.finishes += bool(message["result"])
        else:
            self._field.errors.append(message)

    def _hear_table(self, payload):
        """Reads only its own part, or one process would parse the table for a thousand."""
        self.is_in.set()
        attempt = json.loads(b"{" + payload[payload.rindex(b'"my_attempt"') : -1])["my_attempt"]
        if attempt and attempt["id"] != self._attempt:
            self._play(attempt)
        if b'"phase":"finished"' in payload[:500]:
            self.is_done.set()

    def _play(self, attempt):
        self._attempt, chart, solutions = (
            attempt["id"],
            attempt["chart"]["id"],
            self._field.solutions,
        )
        self._field.had_puzzle_at[chart].append(perf_counter())
        if chart not in solutions:
            solutions[chart] = solving_moves(attempt)
        for seq, move in enumerate(solutions[chart], start=1):
            due_s = (seq + self._rng.uniform(-0.4, 0.4)) * self._pace_s
            asyncio.get_running_loop().call_later(due_s, self._move, seq, move)

    def _move(self, seq, move):
        self._sent_at[seq] = perf_counter()
        self.socket.send(type="move", attempt=self._attempt, seq=seq, move=move)


async def _play(site, count, games):
    organiser, field, rng = Client(site), Field(), random.Random(0)
    rounds = [{"game": game, "size": 4, "difficulty": "easy"} for game in games]
    settings = {"format": "rounds", "rounds": rounds, "break_s": 8, "organiser_plays": False}
    code = organiser.post("tournaments", name="Cup", **settings)["code"]
    entering = [SAMEGRID, "manage", "shell", "-c", _ENTER.format(count=count, code=code)]
    subprocess.run(entering, env=site.environment, check=True, capture_output=True)
    players = [Player(field, rng) for _ in range(count)]
    for first in range(0, count, 50):
        some = enumerate(players[first : first + 50], start=first)
        await asyncio.gather(*(each.enter(site.port, code, f"{code}{n}") for n, each in some))
    gc.disable()  # A pause of the one process that plays everyone is no delay of the server's.
    await asyncio.to_thread(organiser.post, f"tournaments/{code}/start")
    async with asyncio.timeout(_PATIENCE_S):
        for player in players:
            await player.is_done.wait()
            player.socket.transport.abort()
    gc.enable()
    assert not field.errors, field.errors[:3]
    assert {player.finishes for player in players} == {len(games)}
    field.kilobytes_a_round = max(player.bytes for player in players) / len(games) / 1000
    return field


def run(options):
    with site_of(shared=True, SAMEGRID_FAIR_PLAY="on") as site:
        small = asyncio.run(_play(site, SMALL_FIELD, GAMES[:1]))
        large = asyncio.run(_play(site, PLAYERS, GAMES))
    spread_ms = max(max(each) - min(each) for each in large.had_puzzle_at.values()) * 1000
    acks_ms = percentile(large.acks, 0.99)
    return [
        Figure(
            "First to last to get a puzzle, the widest of three rounds",
            spread_ms,
            "ms",
            target="500 or less",
            met=spread_ms <= 500,
        ),
        Figure(
            "Acks, 99th percentile",
            acks_ms,
            "ms",
            percentile(small.acks, 0.99),
            f"a field of {SMALL_FIELD}",
            target="100 or less",
            met=acks_ms <= 100,
            remark=f"median {percentile(large.acks, 0.5):.0f}, slowest {max(large.acks):.0f}",
        ),
        Figure(
            "Most that a player is sent in a round",
            large.kilobytes_a_round,
            "KB",
            small.kilobytes_a_round,
            f"a field of {SMALL_FIELD}",
            target="no more",
            met=large.kilobytes_a_round <= small.kilobytes_a_round,
        ),
    ]
