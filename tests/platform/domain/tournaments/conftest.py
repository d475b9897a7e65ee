import pytest

from samegrid.web.socket.conducting import draw_due_charts, take_due_steps
from tests.support.client import solving_moves

SMALL = {"game": "futoshiki", "size": 4, "difficulty": "easy", "time_limit_s": 120}


def conduct():
    """What each server does by itself."""
    draw_due_charts()
    take_due_steps()


def table_of(tournament):
    return [(row["rank"], row["player"]["name"], row["points"]) for row in tournament["standings"]]


def solve(player, path):
    """At once, by the test's clock. Returns the attempt."""
    attempt = player.get(path)["my_attempt"]
    assert player.play(attempt, solving_moves(attempt)).result
    return attempt


@pytest.fixture
def make(ada, ben):
    """Gives the path of a tournament that Ada organises and Ben has joined."""

    def make(**settings):
        path = f"tournaments/{ada.post('tournaments', name='Cup', **settings)['code']}"
        ben.post(f"{path}/join")
        return path

    return make


@pytest.fixture
def cup(make):
    return lambda rounds=2, **more: make(format="rounds", rounds=[SMALL] * rounds, **more)


@pytest.fixture
def rush(make):
    return lambda **more: make(format="rush", **{"games": ["futoshiki"], "duration_s": 60, **more})


@pytest.fixture
def start(ada, clock):
    """Starts it, or its next round, and lets the countdown pass."""

    def start(path):
        ada.post(f"{path}/start")
        clock.advance(3)
        conduct()
        return path

    return start


@pytest.fixture
def play_round(clock):
    """Each of the players finishes so many seconds from now, in that order."""

    def play_round(path, times):
        began, attempts = clock.ms, []
        for player, seconds in times.items():
            clock.ms = began + round(seconds * 1000)
            attempts.append(solve(player, path))
        conduct()
        return attempts

    return play_round
