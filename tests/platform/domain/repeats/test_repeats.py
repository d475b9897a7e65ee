import pytest
from django.db import transaction

from samegrid.domain.repeats import actions, listeners, tasks
from samegrid.domain.repeats.models import MAX_UNPLAYED_WEEKS, Repeat
from samegrid.domain.tournaments.models import Tournament
from tests.platform.domain.tournaments.conftest import SMALL, conduct
from tests.support.club_cups import CupClub, in_utc, instant
from tests.support.friends import items

FIRST = "2027-01-20T15:30Z"


@pytest.fixture
def club(clock, ada, ben, cy):
    return CupClub(clock, ada, ben, cy)


def starts(club):
    return [in_utc(each["starts_at"]) for each in club.coming()]


def next_code(club):
    [coming] = club.coming()
    return coming["code"]


@pytest.mark.parametrize(
    ("first", "second"),
    [("2027-03-24T15:30Z", "2027-03-31 14:30"), ("2027-10-27T14:30Z", "2027-11-03 15:30")],
)
def test_it_keeps_its_local_time_when_the_clocks_change(club, ben, first, second):
    repeat = club.repeat(first, teams=2)
    assert (repeat["weekday"], repeat["time"]) == (3, "15:30")
    club.play(repeat["tournament"], ben)
    assert starts(club) == [second]
    following = ben.get(f"tournaments/{next_code(club)}")
    assert (following["name"], len(following["teams"])) == ("Cup", 2)
    assert following["rounds"][0].items() >= SMALL.items()


def test_an_outage_of_weeks_leaves_no_pile(club, clock):
    code = club.repeat(FIRST)["tournament"]
    clock.set("2027-03-04T09:00Z")
    club.play(code)
    assert (starts(club), Tournament.objects.count()) == (["2027-03-10 15:30"], 2)


def test_a_week_is_made_once(club, ada):
    repeat = club.repeat(FIRST)
    code = repeat["tournament"]
    assert ada.post(f"{club.path}/repeats", tournament=code, zone="UTC") == repeat
    for _ in range(2):
        ada.post(f"{club.path}/call-off", tournament=code)
        ada.post(f"{club.path}/repeats/{repeat['id']}/resume")
    with transaction.atomic():
        listeners.make_next_week(code)
    assert starts(club) == ["2027-01-27 15:30"]


def test_a_stopped_repeat_keeps_the_coming_week_and_makes_no_more(club, ada, ben):
    repeat = club.repeat(FIRST)
    ada.delete(f"{club.path}/repeats/{repeat['id']}")
    club.play(next_code(club), ben)
    assert (club.coming(), ada.get(f"{club.path}/repeats")) == ([], {"repeats": []})


def test_it_lapses_when_nobody_plays_and_can_be_resumed(club, ada, ben, clock):
    repeat = club.repeat(FIRST, organiser_plays=True)
    club.play(next_code(club))
    club.play(next_code(club), ben)
    for _ in range(MAX_UNPLAYED_WEEKS):
        club.play(next_code(club))
    assert club.coming() == []
    assert ada.get(f"{club.path}/repeats")["repeats"][0]["lapsed"]
    clock.set("2027-09-01T14:30Z")
    assert not ada.post(f"{club.path}/repeats/{repeat['id']}/resume")["lapsed"]
    assert starts(club) == ["2027-09-08 14:30"]


def test_a_week_that_waits_for_its_organiser_is_ended_after_a_day(club, ben, clock):
    code = club.repeat(FIRST, rounds=[SMALL] * 2, break_s=None)["tournament"]
    club.play(code, ben)
    tasks.end_weeks_left_waiting()
    assert next_code(club) == code
    clock.advance(24 * 3600)
    tasks.end_weeks_left_waiting()
    assert starts(club) == ["2027-01-27 15:30"]


def test_it_passes_to_the_new_owner_and_keeps_its_removals(club, ada, ben, cy):
    code = club.repeat(FIRST, organiser_plays=True)["tournament"]
    cy.post(f"tournaments/{code}/join")
    ada.post(f"tournaments/{code}/remove", player=cy.id)
    ada.post("account/delete")
    club.owner = ben
    ben.post(f"{club.path}/call-off", tournament=code)
    following = cy.get(f"tournaments/{next_code(club)}")
    assert (following["organiser"]["id"], following["total"]) == (ben.id, 0)
    assert following["barrier"] == "removed"


def test_it_ends_with_its_club(club, ada):
    code = club.repeat(FIRST)["tournament"]
    ada.delete(club.path)
    ada.post(f"tournaments/{code}/end")
    assert (Repeat.objects.count(), Tournament.objects.count()) == (0, 1)


def test_what_cannot_repeat(club, ada, monkeypatch):
    def refusal(code, zone="UTC"):
        return ada.refusal(f"{club.path}/repeats", tournament=code, zone=zone)

    assert refusal(club.hold()) == (409, "not_scheduled")
    code = club.hold(starts_at=instant(FIRST))
    assert {refusal(code, zone)[0] for zone in ("", "Europe", "London", "localtime")} == {422}
    monkeypatch.setattr(actions, "MAX_REPEATS", 0)
    assert refusal(code) == (409, "full")
    ada.post(f"{club.path}/call-off", tournament=code)
    assert refusal(code) == (409, "finished")


def test_members_hear_of_each_week_and_of_its_start(club, ada, ben, cy, clock):
    code = club.repeat(FIRST)["tournament"]
    assert (items(ada), items(cy)) == ([], [("club_tournament", "Ada")])
    club.play(code, ben)
    kinds = [kind for kind, _ in items(cy)]
    assert kinds == ["club_tournament", "tournament_start", "club_tournament"]


def test_a_plain_members_tournament_is_told_only_to_those_who_joined(club, ada, ben, cy, clock):
    code = club.hold(by=ben, starts_at=clock.ms + 600_000)
    cy.post(f"tournaments/{code}/join")
    clock.advance(400)
    conduct()
    assert (items(ada), items(cy)) == ([], [("tournament_start", None)])
