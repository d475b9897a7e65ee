import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from samegrid.domain.disputes.actions import rule_for_site
from samegrid.domain.play.models import Attempt
from samegrid.domain.seasons import serializers
from samegrid.domain.seasons.points import points_for_place
from tests.support.club_cups import RUSH, CupClub, instant

SPRING = {"name": "Spring", "first_day": "2027-01-01", "last_day": "2027-03-31"}


@pytest.fixture
def club(clock, ada, ben, cy):
    return CupClub(clock, ada, ben, cy)


@pytest.fixture
def season(club, ada):
    def season(**settings):
        return f"{club.path}/seasons/{ada.post(f'{club.path}/seasons', **SPRING | settings)['id']}"

    return season


def table(shown):
    return [(row["rank"], row["player"]["name"], row["points"]) for row in shown["standings"]]


def test_points_go_by_place():
    assert [points_for_place(n) for n in (1, 2, 3, 4, 41, 42, 1000)] == [50, 45, 40, 39, 2, 1, 1]


def test_rounds_and_rushes_add_up_and_each_players_best_count(club, season, ada, ben, cy):
    club.play(club.hold(), ben, cy, ada)
    club.play(club.hold(**RUSH), cy, ben, idle=[ada])
    club.play(club.hold(), ada, cy)
    assert table(ada.get(season())) == [(1, "Cy", 140), (2, "Ben", 95), (3, "Ada", 90)]
    path = season(best=2)
    shown = cy.get(path)
    assert table(shown) == [(1, row[1], 95) for row in table(shown)[:2]] + [(3, "Ada", 90)]
    assert (shown["me"]["counted"], shown["total"]) == (2, 3)
    assert [tuple(each["me"].values()) for each in shown["tournaments"]] == [
        (2, 45, False),
        (1, 50, True),
        (2, 45, True),
    ]
    assert {row[::2] for row in table(ada.post(path, **SPRING, best=1))} == {(1, 50)}
    past = ben.get(f"{club.path}/tournaments")["past"]
    winners = [(each["winners"][0]["name"], each["my_rank"]) for each in past]
    assert winners == [("Ada", None), ("Cy", 2), ("Ben", 1)]


def test_its_days_are_local_and_both_are_in_it(club, season, ada, ben, clock):
    path = season(first_day="2027-03-27", last_day="2027-03-28", zone="Europe/Berlin")
    states, codes = [], []
    for start in ("26T22:55", "26T23:00", "28T21:55", "28T22:00"):
        codes.append(club.hold(starts_at=instant(f"2027-03-{start}Z")))
        club.play(codes[-1], ben)
        states.append(ada.get(path)["state"])
    assert [each["code"] for each in ada.get(path)["tournaments"]] == [codes[2], codes[1]]
    assert states == ["coming", "running", "running", "finished"]


def test_holds_releases_and_removals_correct_it(club, season, ada, ben, cy):
    path, code = season(), club.hold()
    won, _ = club.play(code, ben, cy)
    whole, without_ben = [(1, "Ben", 50), (2, "Cy", 45)], [(1, "Cy", 50)]
    for held, expected in ((True, without_ben), (False, whole)):
        rule_for_site(Attempt.objects.get(id=won["id"]), held=held)
        assert table(ada.get(path)) == expected
    for act, expected in (("remove", without_ben), ("readmit", whole)):
        ada.post(f"tournaments/{code}/{act}", player=ben.id)
        assert table(ada.get(path)) == expected
    ada.post(f"tournaments/{code}/hide-name", player=ben.id)
    assert "Ben" not in str([cy.get(path), cy.get(f"{club.path}/tournaments")])
    ada.delete(f"{club.path}/members/{ben.id}")
    assert table(ada.get(path)) == [(1, "Cy", 45)]


def test_a_plain_member_cannot_make_points(club, season, ada, ben):
    club.play(club.hold(by=ben), ben, by=ben)
    ada.patch(f"{club.path}/members/{ben.id}", co_owner=True)
    assert table(ada.get(season())) == []
    club.play(club.hold(by=ben), ben, by=ben)
    assert table(ada.get(season())) == [(1, "Ben", 50)]


def test_points_follow_a_merge_and_go_with_a_deletion(club, season, ada, ben, cy, new_player):
    login = {"username": "ben", "password": "seven blue kettles"}
    ben.post("account", **login)
    guest = new_player("Gus", by_cookie=True)
    guest.post("clubs/join", invite=club.invite)
    club.play(club.hold(), guest, cy)
    club.play(club.hold(), cy, ben, guest)
    guest.post("session", **login)
    guest.post("account/merge")
    path = season()
    assert sorted(table(ada.get(path))) == [(1, "Ben", 95), (1, "Cy", 95)]
    ben.post("account/delete", **login)
    assert table(ada.get(path)) == [(1, "Cy", 95)]


def test_it_is_paged_and_its_queries_do_not_grow(club, season, ada, ben, cy, monkeypatch):
    monkeypatch.setattr(serializers, "PAGE_SIZE", 2)
    path, counts = season(best=2), []
    for _ in range(3):
        club.play(club.hold(), ben, cy, ada)
        with CaptureQueriesContext(connection) as queries:
            shown = ben.get(f"{path}?page=2")
        counts.append(len(queries))
    assert len(set(counts)) == 1
    assert "play_attempt" not in str(queries.captured_queries)
    assert (table(shown), shown["pages"], shown["me"]["rank"]) == ([(3, "Ada", 80)], 2, 1)
    assert [row["rank"] for row in ada.get(f"panels/{path}")["rows"]] == [1, 2, 3]


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": " "},
        {"first_day": "2027-02-30"},
        {"first_day": "0001-01-01"},
        {"last_day": "2026-12-31"},
        {"last_day": "2028-01-02"},
        {"zone": "Mars/Olympus"},
        {"best": 0},
    ],
    ids=str,
)
def test_a_bad_setting_is_named(club, ada, wrong):
    answer = ada.send("POST", f"{club.path}/seasons", SPRING | wrong)
    assert answer.status_code == 422
    assert answer.json()["error"]["message"].startswith(*wrong)
