import pytest

from samegrid.domain.rushes import ladders
from tests.platform.domain.tournaments.conftest import conduct, solve
from tests.support.rushes import short_ladder


def seat_of(run):
    return f"tournaments/{run['code']}"


def link_of(sender, run, **body):
    return sender.post(f"rushes/{run['code']}/challenge", **body)["challenge_url"].split("/")[-1]


@pytest.fixture
def short_ladders(monkeypatch):
    monkeypatch.setattr(ladders, "draw_ladder", short_ladder)


@pytest.fixture
def climb(short_ladders, clock):
    """Plays a whole run, with a finish at each of those seconds. Gives it as it ended."""

    def climb(player, *seconds, **request):
        run = player.post("rushes", **request)
        start = player.get(seat_of(run))["starts_at"]
        for second in seconds:
            clock.ms = max(clock.ms, start)
            player.get(seat_of(run))
            clock.ms = start + round(second * 1000)
            solve(player, seat_of(run))
        clock.ms = start + run["duration_s"] * 1000 + 500
        conduct()
        return player.get(f"rushes/{run['code']}")

    return climb
