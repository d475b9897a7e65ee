from datetime import UTC, datetime, timedelta
from io import StringIO

import pytest
from dateutil import rrule, tz
from django.test import Client
from icalendar import Calendar

from tests.support.club_cups import ROUNDS, CupClub, instant


def event_in(answer):
    assert answer["Content-Type"] == "text/calendar; charset=utf-8"
    assert max(map(len, answer.content.split(b"\r\n"))) <= 75
    [event] = Calendar.from_ical(answer.content).walk("VEVENT")
    return event


@pytest.mark.parametrize("name", ['a;b,c\\d:"e" END:VEVENT', "数独" * 20 + "🧩", "<b>50%2C</b>"])
def test_anyone_with_the_link_gets_it_with_its_name_whole(ada, name):
    start = instant("2027-02-01T15:30Z")
    code = ada.post("tournaments", name=name, **ROUNDS, starts_at=start)["code"]
    event = event_in(Client().get(f"/t/{code}/calendar.ics"))
    assert (event["summary"], "rrule" in event) == (name, False)
    assert (event.start, event.duration) == (
        datetime(2027, 2, 1, 15, 30, tzinfo=UTC),
        timedelta(minutes=2),
    )
    assert event["url"].endswith(f"/t/{code}")
    ada.post(f"tournaments/{code}/end")
    assert event_in(Client().get(f"/t/{code}/calendar.ics"))["status"] == "CANCELLED"


def test_one_with_no_set_time_has_none(ada):
    code = ada.post("tournaments", name="Cup", **ROUNDS)["code"]
    assert Client().get(f"/t/{code}/calendar.ics").status_code == 404


def test_a_repeat_keeps_its_local_time_by_the_files_own_rules(new_player, clock):
    owner = new_player(by_cookie=True)
    club = CupClub(clock, owner)
    code = club.repeat("2027-03-24T15:30Z")["tournament"]
    answer = owner.http.get(f"/t/{code}/calendar.ics")
    event = event_in(answer)
    assert b"DTSTART;TZID=Europe/London:20270324T153000" in answer.content
    zone = tz.tzical(StringIO(answer.content.decode())).get("Europe/London")
    rule = event["rrule"].to_ical().decode()
    weeks = rrule.rrulestr(rule, dtstart=event.start.replace(tzinfo=zone))
    shown = [f"{weeks[n].astimezone(UTC):%F %R}" for n in (0, 1, 31, 32)]
    assert shown == ["2027-03-24 15:30", "2027-03-31 14:30", "2027-10-27 14:30", "2027-11-03 15:30"]

    owner.post(f"{club.path}/call-off", tournament=code)
    following = owner.http.get(f"/t/{club.coming()[0]['code']}/calendar.ics")
    assert event_in(following)["uid"] == event["uid"]
