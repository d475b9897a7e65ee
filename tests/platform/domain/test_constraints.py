"""The database itself refuses what must never be, whatever the code does."""

import pytest
from django.core.management import call_command
from django.db import IntegrityError, transaction
from django.db.models import F

from samegrid.base.ids import new_id
from samegrid.domain.charts.models import Chart
from samegrid.domain.play.models import Attempt, FirstFinish, Move
from samegrid.domain.players.models import Player
from samegrid.domain.races.models import Entry, Race

pytestmark = pytest.mark.django_db


@pytest.fixture
def rows(ada, lobby, run):
    """A running race that Ada has finished, and her open attempt on another chart."""
    ada.finish(ada.get(run(lobby))["my_attempt"])
    ada.open(seed=1)


@pytest.mark.usefixtures("rows")
@pytest.mark.parametrize(
    ("model", "change"),
    [
        (Player, {"name": ""}),
        (Chart, {"second_solver": ""}),
        (Chart, {"second_solver": F("first_solver")}),
        (Chart, {"second_steps": None}),
        (Chart, {"generator": None}),
        (Chart, {"seed": 2**53}),
        (Chart, {"seed": 1, "size": 5}),
        (Attempt, {"time_ms": 5}),
        (Attempt, {"held": True}),
        (Attempt, {"closed_at": 5}),
        (Attempt, {"practice_reason": "tired"}),
        (Attempt, {"deadline": F("started_at")}),
        (Move, {"seq": 1}),
        (Move, {"seq": F("seq") + 10_000}),
        (Race, {"chart": None}),
        (Race, {"ends_at": None}),
        (Race, {"state": "lobby"}),
        (Race, {"time_limit_s": 4}),
        (Race, {"next": F("code")}),
        (Entry, {"attempt": None, "rank": 1}),
    ],
    ids=str,
)
def test_a_broken_invariant_is_refused(model, change):
    with pytest.raises(IntegrityError), transaction.atomic():
        model.objects.update(**change)


@pytest.mark.usefixtures("rows")
def test_what_exists_once_cannot_be_written_twice():
    solo, finish = Attempt.objects.get(deadline=None), FirstFinish.objects.get()
    seat = Entry.objects.first()
    finish.attempt, seat.attempt = solo, None
    for row, key in ((finish, None), (seat, None), (solo, new_id())):
        row.pk = key
        with pytest.raises(IntegrityError), transaction.atomic():
            row.save(force_insert=True)


def test_the_migrations_match_the_models():
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)
