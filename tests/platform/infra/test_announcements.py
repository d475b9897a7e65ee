"""Each listener hears of a committed change exactly once, whatever fails."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection, transaction

from samegrid.infra.announcements import announcement
from samegrid.infra.announcements.announcement import Announcement, deliver_due
from samegrid.infra.announcements.models import Delivery
from samegrid.infra.announcements.tasks import deliver_announcements
from samegrid.infra.monitoring.models import ProofFailure
from samegrid.infra.workers.app import app

pytestmark = pytest.mark.django_db


@pytest.fixture
def news(monkeypatch):
    """Its one listener leaves a row for each subject that it hears of."""
    monkeypatch.setattr(announcement, "_listeners", {})
    news = Announcement()
    news.listener("note it")(note)
    return news


def note(subject):
    ProofFailure.objects.create(detail=subject)


def left_behind(*subjects):
    rows = (Delivery(listener="note it", subject=subject, due_at=0) for subject in subjects)
    Delivery.objects.bulk_create(rows)


def noted():
    return sorted(ProofFailure.objects.values_list("detail", flat=True))


def test_a_listener_hears_after_the_commit_and_not_before(news):
    with transaction.atomic():
        news.announce("a")
        assert (noted(), list(news.unheard())) == ([], ["a"])
    assert (noted(), list(news.unheard())) == (["a"], [])


def test_nobody_hears_of_a_change_that_was_rolled_back(news):
    with transaction.atomic():
        news.announce("a")
        transaction.set_rollback(True)
    deliver_due()
    assert noted() == []


def test_what_a_crash_left_reaches_its_reader_at_once_and_the_rest_by_the_timetable(news):
    left_behind("a", "b")
    news.catch_up("b")
    assert noted() == ["b"]
    app.tasks[app.conf.beat_schedule[deliver_announcements.name]["task"]]()
    assert noted() == ["a", "b"]


def test_a_failing_listener_is_undone_stops_no_other_and_is_tried_ever_less_often(news, clock):
    tried_at = []

    @news.listener("fail three times")
    def fail(subject):
        note("late")
        tried_at.append(clock.ms)
        assert len(tried_at) > 3

    news.listener("note it again")(note)
    began = clock.ms
    with transaction.atomic():
        news.announce("a")
    for _ in range(10):
        deliver_due()
        assert noted() == ["a", "a", *["late"] * (len(tried_at) > 3)]
        clock.advance(1)
    assert [at - began for at in tried_at] == [0, 1000, 3000, 7000]


def test_two_listeners_cannot_share_a_name(news):
    with pytest.raises(ValueError, match="note it"):
        Announcement().listener("note it")(note)


@pytest.mark.django_db(transaction=True)
def test_many_who_deliver_at_once_deliver_each_row_once(news):
    subjects = [f"{n:02}" for n in range(20)]
    left_behind(*subjects)
    together = Barrier(4)

    def deliver(_):
        together.wait()
        deliver_due()
        connection.close()

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(deliver, range(4)))
    assert noted() == subjects
