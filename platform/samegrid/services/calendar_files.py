"""A scheduled tournament as an iCalendar file."""

from datetime import datetime, timedelta
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from icalendar import Alarm, Calendar, Event, Timezone

from samegrid.base import clock
from samegrid.base.errors import NotFound
from samegrid.base.saying import Text, say
from samegrid.base.zones import local_time
from samegrid.domain.repeats.models import Repeat
from samegrid.domain.tournaments.models import Step, Tournament

_ALARM = timedelta(minutes=-10)
_ZONE_RULES_FOR = timedelta(days=10 * 366)


def calendar_file(tournament: Tournament, site_url: str) -> bytes:
    """One that repeats is a weekly event in its own zone, which leads to its club's page."""
    if tournament.scheduled_for is None:
        raise NotFound(Text("This tournament has no set time."))
    calendar = Calendar()
    calendar.add("prodid", "-//Samegrid//Tournaments//EN")
    calendar.add("version", "2.0")
    event = Event()
    repeat = Repeat.objects.filter(latest=tournament).first()
    if repeat and not repeat.has_lapsed:
        key, url = repeat.id, f"{site_url}/clubs/{repeat.club_id}"
        day = repeat.weekly_time.last_day_by(tournament.scheduled_for)
        start = datetime.combine(day, repeat.time, ZoneInfo(repeat.zone))
        event.add("rrule", {"freq": "weekly"})
        first, last = day - timedelta(weeks=1), day + _ZONE_RULES_FOR
        calendar.add_component(Timezone.from_tzid(repeat.zone, first_date=first, last_date=last))
    else:
        key, url = tournament.code, f"{site_url}/t/{tournament.code}"
        start = local_time(tournament.scheduled_for, "UTC")
        if tournament.step == Step.FINISHED and not tournament.round:
            event.add("status", "CANCELLED")
    event.add("uid", f"{key}@{urlsplit(site_url).hostname}")
    event.add("dtstamp", local_time(clock.now(), "UTC"))
    event.add("dtstart", start)
    event.add("duration", timedelta(seconds=_longest_s(tournament)))
    event.add("summary", tournament.shown_name)
    event.add("url", url)
    about = say("A Samegrid tournament of logic puzzles. Open this link to play:")
    event.add("description", f"{about}\n{url}")  # Some calendars show no URL.
    event.add_component(_alarm(tournament.shown_name))
    calendar.add_component(event)
    return bytes(calendar.to_ical())


def _longest_s(tournament: Tournament) -> int:
    if tournament.duration_s is not None:
        return tournament.duration_s
    limits = [stage.time_limit_s or 0 for stage in tournament.stages.all()]
    return sum(limits) + (len(limits) - 1) * (tournament.break_s or 0)


def _alarm(text: str) -> Alarm:
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("trigger", _ALARM)
    alarm.add("description", text)
    return alarm
