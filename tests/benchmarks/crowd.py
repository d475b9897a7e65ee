"""A thousand racers on one process: at rest, beside other work, and all coming back at once."""

import asyncio
import gc
import random
import shutil
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from time import perf_counter

from tests.benchmarks.field import (
    connected,
    disconnect,
    guest,
    percentile,
    post,
    racing,
    running,
    seated,
    site_of,
    until,
)
from tests.benchmarks.figures import Figure
from tests.support.client import Client, http_client, solving_moves
from tests.support.waiting import eventually

RACERS, ROOM = 1000, 4
SECONDS = 20
ENVIRONMENT = {"SAMEGRID_POOL_DEPTH": "1", "SAMEGRID_FAIR_PLAY": "on"}
FULL_RACE, STARTS = 64, 5
_COPIED = {"game": "futoshiki", "size": 6, "difficulty": "hard", "seed": 1}
_COPYING_S = 7
_HINTED = ("futoshiki", "sign-in", "compass", "chain")


async def latencies(racers, seconds=SECONDS):
    """Milliseconds from each move to its ack, and to each rival's hearing of it or of a later."""
    loop, by_id = asyncio.get_running_loop(), {racer.id: racer for racer in racers}
    acks, progress = [], []

    def listen(racer):
        heard = {rival: by_id[rival].seq for rival in rooms[racer.code]}

        def on_progress(rival, seq):
            sent_at, now = by_id[rival].sent_at, perf_counter()
            progress.extend((now - sent_at[n]) * 1000 for n in range(heard[rival] + 1, seq + 1))
            heard[rival] = max(seq, heard[rival])

        racer.on_progress = on_progress
        racer.on_ack = lambda _, seq: acks.append((perf_counter() - racer.sent_at[seq]) * 1000)

    rooms = {}
    for racer in racers:
        rooms.setdefault(racer.code, []).append(racer.id)
    phases = random.Random(0)
    for racer in racers:
        listen(racer)
        phase = phases.random()
        for second in range(seconds):
            loop.call_later(0.2 + second + phase, racer.move)
    rivals = sum(len(rooms[racer.code]) - 1 for racer in racers)
    gc.disable()  # A pause of the one process that plays every racer is no delay of the server's.
    await until(lambda: len(acks) == len(racers) * seconds and len(progress) == rivals * seconds)
    gc.enable()
    return acks, progress


@contextmanager
def _other_work(site, cards):
    """Each second: two hints, a card, and a chart taken from the pool for the worker to replace."""
    done, stop, drawn = Counter(), threading.Event(), site.folder / "cards"
    eventually(lambda: len(list(drawn.glob("*.png"))) >= len(cards), "the worker to draw the cards")
    shutil.rmtree(drawn)

    def ask(http):
        me = guest(http)
        for turn in count():
            attempt = post(http, "attempts", me, game=_HINTED[turn % len(_HINTED)])
            for _ in range(2):
                post(http, f"attempts/{attempt['id']}/hint", me)
            assert http.get(cards[turn]).is_success
            done.update(hints=2, cards=1, charts=1)
            if stop.wait(max(0, began + turn + 1 - perf_counter())):
                return

    with http_client(site) as http:
        asker, began = threading.Thread(target=ask, args=[http]), perf_counter()
        asker.start()
        try:
            yield done
            assert asker.is_alive()
        finally:
            stop.set()
            asker.join()
    assert len(list(drawn.iterdir())) == done["cards"]


def _shared_cards(site):
    cards = []
    for seed in range(SECONDS + 10):
        player = Client(site, f"Player {seed}")  # Or all would be one picture.
        attempt = player.post("attempts", game="futoshiki", seed=seed)
        cards.append(player.post("challenges", attempt=attempt["id"], puzzle_only=True)["card_url"])
    return cards


@contextmanager
def _copiers(site, seconds=SECONDS):
    """Each second one finishes, quickly enough to need the check. Yields the waits for the acks."""
    waits = []

    def copy(player, attempt):
        with player.socket() as socket:
            socket.play(attempt, moves)
            # Past the rule of 150 ms a cell, which would hold it with no check.
            time.sleep(max(0, attempt["started_at"] / 1000 + len(moves) * 0.2 - time.time()))
            sent_at = perf_counter()
            result = socket.play(attempt, [last], after=len(moves))["result"]
            waits.append((perf_counter() - sent_at) * 1000)
        assert result["held"], result

    def arrive(turn):
        time.sleep(turn)
        player = Client(site, f"Copier {turn}")
        copy(player, player.post("attempts", **_COPIED))

    *moves, last = solving_moves(Client(site).post("attempts", **_COPIED))
    turns = range(seconds - _COPYING_S)
    with ThreadPoolExecutor(len(turns)) as threads:
        finishes = threads.map(arrive, turns)
        yield waits
        list(finishes)


async def _reconnection(site, racers):
    """Seconds until each has its own moves, the race, and every rival's last move."""
    last = {racer.id: racer.seq for racer in racers}

    def is_in_step(racer):
        heard = [last[rival] == seq for rival, seq in racer.rivals.items()]
        return racer.had_puzzle_at and racer.had_moves_at and sum(heard) == ROOM - 1

    disconnect(racers)
    began = perf_counter()
    await asyncio.gather(*(racer.connect(site.port) for racer in racers))
    await until(lambda: all(map(is_in_step, racers)))
    return perf_counter() - began


async def _start_spread(site):
    racers = await racing(site, seated(site, FULL_RACE, FULL_RACE))
    disconnect(racers)
    instants = [racer.had_puzzle_at for racer in racers]
    return (max(instants) - min(instants)) * 1000


def _within(work, value, limit, unit, remark=""):
    target = f"{limit:,} or less"
    return Figure(work, value, unit, target=target, met=value <= limit, remark=remark)


def _latency(work, values):
    remark = f"median {percentile(values, 0.5):.0f}, slowest {max(values):.0f}"
    return _within(f"{work}, 99th percentile", percentile(values, 0.99), 100, "ms", remark)


async def measure(site, form):
    spreads = [await _start_spread(site) for _ in range(STARTS)]
    racers, cards = running(site, RACERS, ROOM), _shared_cards(site)
    server = site.serving("sockets")
    before = server.memory_info().rss
    await connected(site, racers)
    acks, progress = await latencies(racers)
    kilobytes = (server.memory_info().rss - before) / RACERS / 1000
    with _other_work(site, cards) as done:
        busy, _ = await latencies(racers)
    with _copiers(site) as finishes:
        await latencies(racers)
    back_in = await _reconnection(site, racers)
    disconnect(racers)
    calm_ms, busy_ms = percentile(acks, 0.99), percentile(busy, 0.99)
    return [
        _latency(f"{form}: acks", acks),
        _latency(f"{form}: rivals' progress", progress),
        _within(f"{form}: memory for a socket", kilobytes, 60, "KB"),
        Figure(
            f"{form}: acks beside other work, 99th percentile",
            busy_ms,
            "ms",
            calm_ms,
            "the run without",
            target="at most doubled",
            met=busy_ms <= 2 * calm_ms,
            remark=", ".join(f"{number} {kind}" for kind, number in done.items()),
        ),
        _within(
            f"{form}: a finish that needs the check, median",
            percentile(finishes, 0.5),
            50,
            "ms",
            f"slowest of {len(finishes)}: {max(finishes):.0f}",
        ),
        _within(f"{form}: all reconnect", back_in, 10, "s"),
        _within(
            f"{form}: spread of a start of {FULL_RACE}, widest of {STARTS}",
            max(spreads),
            50,
            "ms",
            f"median {percentile(spreads, 0.5):.0f}",
        ),
    ]


def run(options):
    with site_of(shared=False, **ENVIRONMENT) as site:
        return asyncio.run(measure(site, "Embedded"))
