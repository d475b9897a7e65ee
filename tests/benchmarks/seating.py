"""Puts running races straight into a site's database, and prints their racers as JSON.

Over HTTP, a thousand racers take minutes. `field.running` runs this with the site's environment.
"""

import json
import os
import sys
from datetime import timedelta

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "samegrid.infra.settings"
django.setup()

from django.contrib.sessions.models import Session  # noqa: E402
from django.db import transaction  # noqa: E402
from django.utils import timezone  # noqa: E402

from samegrid.base import clock  # noqa: E402
from samegrid.base.ids import new_id  # noqa: E402
from samegrid.domain.charts.models import Chart  # noqa: E402
from samegrid.domain.play.models import Attempt, PracticeReason  # noqa: E402
from samegrid.domain.players.models import Player  # noqa: E402
from samegrid.domain.races.models import LONGEST_LIMIT_S, Entry, PlannedMove, Race, State  # noqa: E402
from samegrid.web.sessions.store import GUEST_KEY, SessionStore, row_key  # noqa: E402

_PACERS_MOVES, _PACERS_PACE_MS = 90, 2000


def _race(chart, host):
    now = clock.now()
    return Race(
        host=host,
        game=chart.game,
        size=chart.size,
        goal=chart.rules.goals[0],
        chart=chart,
        state=State.RUNNING,
        time_limit_s=LONGEST_LIMIT_S,
        starts_at=now,
        ends_at=now + LONGEST_LIMIT_S * 1000,
    )


def _seat(race, player):
    times = {"started_at": race.starts_at, "deadline": race.ends_at}
    attempt = Attempt(player=player, chart=race.chart, goal=race.goal, **times)
    return Entry(race=race, player=player, attempt=attempt, away_since=race.starts_at)


def _session(key, player):
    return Session(
        session_key=row_key(key),
        session_data=SessionStore().encode({GUEST_KEY: player.id}),
        expire_date=timezone.now() + timedelta(days=1),
    )


def _add_pacer(race, phase_ms):
    entry = _seat(race, Player.objects.create(name="Bolt", pacer=3))
    entry.attempt.practice_reason, entry.away_since = PracticeReason.PACER, None
    entry.attempt.save()
    entry.save()
    first_at = race.starts_at + phase_ms
    PlannedMove.objects.bulk_create(
        PlannedMove(
            attempt=entry.attempt,
            seq=n + 1,
            due_at=first_at + n * _PACERS_PACE_MS,
            data={"op": "undo"},
        )
        for n in range(_PACERS_MOVES)
    )
    race.has_pacers = True
    race.save()


@transaction.atomic
def seat(chart_id, count, room_size, paced):
    chart = Chart.objects.get(id=chart_id)
    players = Player.objects.bulk_create(Player(name=f"Racer {n}") for n in range(count))
    races = Race.objects.bulk_create(_race(chart, host) for host in players[::room_size])
    seats = [_seat(races[n // room_size], player) for n, player in enumerate(players)]
    Attempt.objects.bulk_create(each.attempt for each in seats)
    Entry.objects.bulk_create(seats)
    for number, race in enumerate(races if paced else ()):
        _add_pacer(race, number * _PACERS_PACE_MS // len(races))
    keys = [new_id() for _ in players]
    Session.objects.bulk_create(map(_session, keys, players))
    return [
        {"id": each.player_id, "session": key, "code": each.race_id}
        for each, key in zip(seats, keys, strict=True)
    ]


json.dump(seat(*json.loads(sys.argv[1])), sys.stdout)
