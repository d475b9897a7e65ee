import csv
import io

import pytest
from django.test import Client

from samegrid.domain.clubs import actions, tasks
from samegrid.domain.clubs.models import Club, Membership, SetChart
from samegrid.domain.clubs.racing import race_together
from samegrid.domain.players.models import Player
from samegrid.web.limits import table
from samegrid.web.limits.shares import address_share

pytestmark = pytest.mark.django_db


def invite_of(club):
    return club["invite_url"].rsplit("/")[-1]


@pytest.fixture
def club(ada, ben, cy):
    """The path of Ada's club, which Ben and then Cy have joined."""
    made = ada.post("clubs", name="Year 7")
    for member in (ben, cy, cy):
        member.post("clubs/join", invite=invite_of(made))
    return f"clubs/{made['id']}"


def test_only_the_owner_runs_a_club_and_only_members_see_it(ben, cy, club, new_player):
    assert [member["name"] for member in ben.get(club)["members"]] == ["Ada", "Ben", "Cy"]
    assert ben.get(club)["invite_url"] is None
    for method, path in [
        ("PATCH", club),
        ("DELETE", club),
        ("POST", f"{club}/invite"),
        ("POST", f"{club}/charts"),
        ("DELETE", f"{club}/members/{cy.id}"),
        ("GET", f"{club}/results.csv"),
    ]:
        body = {"name": "Mine", "game": "futoshiki", "closes_at": 1}
        assert ben.refusal(path, method, **body)[0] == 403
        assert new_player().refusal(path, method, **body)[0] == 404


def test_a_removed_member_cannot_come_back_by_a_renewed_link(ada, ben, club):
    old = invite_of(ada.get(club))
    ada.delete(f"{club}/members/{ben.id}")
    ada.post(f"{club}/invite")
    assert ben.refusal(club, "GET")[0] == ben.refusal("clubs/join", invite=old)[0] == 404


def test_an_owner_who_leaves_hands_over(ada, ben, cy, club):
    assert ada.post(f"{club}/leave") == {"clubs": []}
    assert cy.get(club)["owner"]["id"] == ben.id


def test_the_owner_sees_and_exports_who_finished_a_set_chart(ada, ben, cy, club, clock, new_player):
    ben.patch("me", name='=1+1, "ليلى"')
    assert ada.refusal(f"{club}/charts", game="futoshiki", closes_at=clock.ms)[0] == 422
    [task] = ada.post(f"{club}/charts", game="futoshiki", closes_at=clock.ms + 100_000)[
        "set_charts"
    ]
    assert new_player().refusal("attempts", set_chart=task["id"])[0] == 404
    attempt = ben.post("attempts", set_chart=task["id"])
    assert attempt["chart"]["seed"] is None
    ben.finish(attempt, after_s=61.5)
    cy.finish(cy.post("attempts", set_chart=task["id"]))

    def statuses(viewer):
        return [result["status"] for result in viewer.get(club)["set_charts"][0]["results"]]

    assert (statuses(ada), statuses(cy)) == (["not_started", "finished", "late"], ["late"])
    export = ada.send("GET", f"{club}/results.csv").content
    assert export.startswith(b"\xef\xbb\xbf")
    row = list(csv.DictReader(io.StringIO(export.decode("utf-8-sig"))))[1]
    assert (row["name"], row["seconds"], row["score"]) == ('\'=1+1, "ليلى"', "61.500", "980")


def test_a_clubs_history_has_the_races_between_its_members(ada, ben, club, lobby, run, clock):
    alone = run(f"races/{ada.post('races', game='futoshiki')['code']}")
    ben.finish(ben.get(run(lobby))["my_attempt"])
    clock.advance(600)
    assert ada.get(lobby)["state"] == ada.get(alone)["state"] == "finished"
    [race] = ada.get(club)["races"]
    assert [(row["player"]["name"], row["rank"]) for row in race["standings"]] == [
        ("Ben", 1),
        ("Ada", 2),
    ]
    [tally] = ben.get(f"players/{ada.id}")["head_to_head"]
    assert (tally["player"]["id"], tally["won"], tally["tied"], tally["lost"]) == (ben.id, 0, 0, 1)


def test_a_join_code_is_typed_loosely_works_from_the_home_page_and_can_be_renewed(
    ada, club, new_player
):
    shown = ada.get(club)
    typed = f" {shown['join_code'].lower().replace('-', ' ')} "
    assert "Join <bdi>Year 7" in Client().get("/r", {"code": typed}, follow=True).text
    assert new_player().post("clubs/join", invite=typed)["join_code"] is None
    renewed = ada.post(f"{club}/code")
    assert renewed["invite_url"] == shown["invite_url"]
    assert new_player().refusal("clubs/join", invite=typed)[0] == 404
    ada.post(f"{club}/invite")
    assert new_player().refusal("clubs/join", invite=renewed["join_code"])[0] == 404


def test_guessing_at_join_codes_ends_but_the_link_still_works(ada, club, new_player):
    shown, guesser = ada.get(club), new_player()
    for _ in range(3):
        guesser.post("clubs/join", invite=shown["join_code"])
    address_share(table.UNKNOWN_CLUBS, "127.0.0.1").add(table.UNKNOWN_CLUBS.per_address - 2)
    assert guesser.refusal("clubs/join", invite="BBBB-BBBB")[0] == 404
    assert Client().get("/clubs/join/CCCCCCCC").status_code == 404
    assert guesser.refusal("clubs/join", invite=shown["join_code"])[0] == 429
    assert Client().get(f"/clubs/join/{shown['join_code']}").status_code == 429
    assert new_player().post("clubs/join", invite=invite_of(shown))


def test_a_co_owner_runs_the_club_but_cannot_take_it(ada, ben, cy, club, clock):
    assert ada.patch(f"{club}/members/{cy.id}", co_owner=True)["co_owners"] == [cy.id]
    [task] = cy.post(f"{club}/charts", game="futoshiki", size=4, closes_at=clock.ms + 9)[
        "set_charts"
    ]
    assert [each["counts_as"] for each in task["results"]] == ["owner", "not_started", "owner"]
    assert cy.refusal(club, "DELETE")[0] == 403
    assert cy.refusal(f"{club}/members/{ben.id}", "PATCH", co_owner=True)[0] == 403
    assert cy.refusal(f"{club}/members/{ada.id}", "DELETE")[0] == 409
    ada.post(f"{club}/leave")
    assert (cy.get(club)["owner"]["id"], cy.get(club)["co_owners"]) == (cy.id, [])


def test_nothing_of_a_puzzle_is_had_before_it_opens_and_that_is_announced_once(
    ada, ben, club, clock, monkeypatch
):
    heard = []
    monkeypatch.setattr(actions.set_chart_opened, "announce", heard.append)
    setting = {"game": "futoshiki", "size": 4, "closes_at": clock.ms + 100_000, "title": " Week 1 "}
    assert ada.refusal(f"{club}/charts", **setting, opens_at=clock.ms + 100_000)[0] == 422
    [task] = ada.post(f"{club}/charts", **setting, opens_at=clock.ms + 50_000)["set_charts"]
    assert (task["title"], task["chart"]) == ("Week 1", None)
    chart = SetChart.objects.get().chart_id
    for member in (ada, ben):
        assert member.refusal("attempts", set_chart=task["id"]) == (409, "not_open")
        for path in (club, f"panels/{club}", f"{club}/results.csv", "account/data"):
            assert chart not in member.send("GET", path).text
    tasks.announce_openings()
    assert heard == []

    clock.advance(50)
    assert ben.post("attempts", set_chart=task["id"])["chart"]["id"] == chart
    stale = SetChart.objects.get()
    tasks.announce_openings()
    tasks.announce_openings()
    actions.announce_opening(stale)
    at_once = ada.post(f"{club}/charts", **setting)["set_charts"]
    assert sorted(heard) == sorted(each["id"] for each in at_once)


def test_the_grid_is_paged_both_ways_and_counts_everyone(ada, ben, club, clock):
    made = Player.objects.bulk_create(Player(name=f"Member {at:02}") for at in range(50))
    Membership.objects.bulk_create(Membership(club=Club.objects.get(), player=p) for p in made)
    for _ in range(7):
        clock.advance(1)
        ada.post(f"{club}/charts", game="futoshiki", size=4, seed=1, closes_at=clock.ms + 10**6)
    ben.finish(ben.open(size=4, seed=1))
    first, last = (ada.get(f"panels/{club}?page={at}&puzzles={at}") for at in (1, 9))
    sizes = [(len(each["grid"]["rows"]), len(each["grid"]["columns"])) for each in (first, last)]
    assert sizes == [(40, 6), (12, 1)]
    assert (last["pages"], last["size"]) == ({"number": 2, "last": 2}, 53)
    assert {(task["finished"], task["owing"]) for task in last["tasks"]} == {(1, 52)}
    assert ben.get(f"panels/{club}")["grid"] is None


def test_club_leaderboards_opens_the_clubs_own_puzzles(new_player, clock):
    owner = new_player(by_cookie=True)
    club = f"clubs/{owner.post('clubs', name='Year 7')['id']}"
    for title, hours in (("Later", 2), ("Sooner", 1)):
        closes_at = clock.ms + hours * 3_600_000
        owner.post(f"{club}/charts", game="futoshiki", size=4, closes_at=closes_at, title=title)
    tabs = owner.http.get(f"/{club}/leaderboards", follow=True).context["tabs"]
    assert [(tab["label"], tab["current"]) for tab in tabs["games"]] == [
        ("Sooner", True),
        ("Later", False),
    ]


def test_race_leads_every_member_to_one_lobby_which_an_owner_hosts(ada, ben, cy, club, run):
    assert not cy.get(f"panels/{club}")["is_racing"]

    def press(member):
        return member.get(f"races/{member.post(f'{club}/race')['code']}")

    first = press(ben)
    assert cy.get(f"panels/{club}")["is_racing"]
    assert cy.post(f"{club}/race")["code"] == first["code"]
    hosted = press(ada)
    assert (hosted["code"], hosted["host"]["id"], len(hosted["players"])) == (
        first["code"],
        ada.id,
        3,
    )
    race = run(f"races/{first['code']}")
    for racer in (ada, ben, cy):
        racer.post(f"{race}/resign")
    again = press(cy)
    assert (again["state"], again["room"]) == ("lobby", first["room"])


def test_two_first_presses_of_race_make_one_room(ben, cy, club):
    before = Club.objects.get()
    code = ben.post(f"{club}/race")["code"]
    assert race_together(Player.objects.get(id=cy.id), before).code == code
