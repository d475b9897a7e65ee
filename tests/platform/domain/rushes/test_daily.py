import json
import random
from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from samegrid.domain.play.actions.records import hold, release
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.domain.rushes.models import Band, Ladder, Run, Rung
from samegrid.domain.rushes.tasks import make_daily_ladders
from samegrid.domain.tournaments.models import Tournament
from tests.platform.domain.rushes.conftest import seat_of
from tests.support.friends import befriend

LOGIN = {"username": "kit", "password": "seven blue kettles"}


def board(player, query=""):
    entries = player.get(f"daily-rush{query}")["entries"]
    return [(row["rank"], row["player"]["name"], row["solved"]) for row in entries]


def test_everyone_has_one_try_and_is_ranked_among_all_and_among_friends(ada, ben, cy, climb, clock):
    befriend(ada, cy)
    first = climb(ada, 20, 50, daily=True)
    climb(ben, 20, 40, daily=True)
    last = climb(cy, 20, daily=True)
    assert (last["rank"], last["total"], last["ghost"]["player"]["name"]) == (3, 3, "Ada")
    assert board(ada) == [(1, "Ben", 2), (2, "Ada", 2), (3, "Cy", 1)]
    assert board(ada, "?among=friends") == [(1, "Ada", 2), (2, "Cy", 1)]
    assert ada.post("rushes", daily=True)["code"] == first["code"]
    assert ada.refusal(f"rushes/{first['code']}/challenge") == (409, "daily")
    clock.advance(24 * 3600)
    assert (board(ada), len(board(ada, "?day=2027-01-15"))) == ([], 3)
    assert ada.post("rushes", daily=True)["day"] == "2027-01-16"
    assert ada.refusal("daily-rush?day=2027-01-17", "GET")[0] == 422


def test_a_verdict_a_merge_and_a_deletion_each_correct_the_ranks(ada, ben, new_player, climb):
    guest = new_player("Gus", by_cookie=True)
    climb(guest, 50, daily=True)
    climb(ada, 20, daily=True)
    climb(ben, 10, 20, daily=True)

    def standing():
        shown = ada.get("daily-rush")
        return shown["me"]["rank"], shown["total"]

    assert standing() == (2, 3)
    bens = list(Attempt.objects.filter(player=ben.id, time_ms__isnull=False))
    for attempt in bens:
        hold(attempt)
    assert standing() == (1, 2)
    for attempt in bens:
        release(attempt)
    assert standing() == (2, 3)
    ben.post("account", **LOGIN)
    guest.post("session", **LOGIN)
    guest.post("account/merge")
    assert (standing(), board(ada)) == ((1, 2), [(1, "Ada", 1), (2, "Ben", 1)])
    ben.post("account/delete", **LOGIN)
    assert standing() == (1, 1)


@pytest.mark.slow
def test_ranks_agree_with_a_count_of_the_field(new_player, climb):
    dice = random.Random(7)
    players = [new_player(f"Player {number}") for number in range(12)]
    for player in players:
        seconds = sorted(dice.sample([10, 20, 20.5, 30], dice.randint(1, 2)))
        climb(player, *seconds, daily=True)
    runs = list(Run.objects.all())
    for player in players:
        own = next(run for run in runs if run.player_id == player.id)
        assert player.get("daily-rush")["me"]["rank"] == 1 + sum(r.key < own.key for r in runs)


def steps_of(request):
    """SQLite's own count of its work, in hundreds of instructions."""
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 100)
    try:
        with CaptureQueriesContext(connection) as queries:
            request()
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(queries), len(steps)


@pytest.mark.slow
@pytest.mark.only_on("sqlite")  # It counts SQLite's instructions.
def test_no_request_costs_more_in_a_larger_field(ada, new_player, climb):
    own = climb(ada, 20, daily=True)
    ladder = Ladder.objects.get()

    def crowd(size):
        people = Player.objects.bulk_create(Player(name="Someone") for _ in range(size))
        kind = {"name": "Daily Rush", "format": "rush", "duration_s": 180, "solo": True}
        seats = Tournament.objects.bulk_create(
            Tournament(code=f"A{size + n:05}", organiser=person, **kind)
            for n, person in enumerate(people)
        )
        result = {"over": True, "listed": True, "solved": 2, "time_ms": 9000, "started_at": 0}
        Run.objects.bulk_create(
            Run(tournament=seat, player=seat.organiser, ladder=ladder, **result) for seat in seats
        )
        runs = ladder.runs.filter(solved=2).count()
        Band.objects.update_or_create(ladder=ladder, solved=2, seconds=9, defaults={"runs": runs})

    def costs():
        paths = ("daily-rush", "daily-rush?among=friends", f"rushes/{own['code']}", seat_of(own))
        newcomer = new_player()
        return [steps_of(lambda path=path: ada.get(path)) for path in paths] + [
            steps_of(lambda: newcomer.post("rushes", daily=True))
        ]

    crowd(60)
    small = costs()
    crowd(3000)
    for (queries, steps), (queries_before, steps_before) in zip(costs(), small, strict=True):
        assert queries == queries_before
        assert steps <= steps_before * 1.2 + 5
    assert ada.get("daily-rush")["me"]["rank"] == 3061


def test_no_rung_is_had_early_or_revealed_to_a_second_guest(ada, ben, short_ladders, clock):
    make_daily_ladders()
    run = ada.post("rushes", daily=True)
    clock.advance(3)
    paths = (seat_of(run), f"rushes/{run['code']}", "daily-rush", "account/data")
    told = "".join(ada.send("GET", path).text for path in paths)
    for rung in Rung.objects.exclude(number=1, ladder__day=date(2027, 1, 15)):
        assert rung.chart.id not in told
        assert json.dumps(rung.chart.puzzle) not in told

    skipped = ada.get(seat_of(run))["my_attempt"]
    ada.post(f"{seat_of(run)}/skip")
    ada.post(f"{seat_of(run)}/end")
    assert ada.read(skipped)["chart"]["seed"] is None
    again = ada.post("attempts", chart=skipped["chart"]["id"])
    imported = ben.post("attempts", puzzle=skipped["chart"]["puzzle"])
    for player, attempt in ((ada, skipped), (ada, again), (ben, imported)):
        assert player.refusal(f"attempts/{attempt['id']}/reveal") == (409, "contest_open")
    assert ben.refusal("solve", puzzle=skipped["chart"]["puzzle"]) == (409, "contest_open")
    clock.set("2027-01-16T01:00Z")
    assert ada.post(f"attempts/{skipped['id']}/reveal")
