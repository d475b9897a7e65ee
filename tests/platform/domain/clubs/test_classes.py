"""A teacher's pupils, their cards, and a tablet that they share."""

import re

import pytest
from django.test import Client

from samegrid.domain.players import shelter
from samegrid.domain.players.models import Player
from samegrid.web.limits import table
from samegrid.web.limits.shares import address_share
from samegrid.web.sessions.identity import cookie_players
from tests.support.client import solving_moves

pytestmark = pytest.mark.django_db

LOGIN = {"username": "kit", "password": "seven blue kettles"}


@pytest.fixture
def club(ada):
    return f"clubs/{ada.post('clubs', name='Year 4')['id']}"


@pytest.fixture
def cards(ada, club):
    """By first name: the pupil's id, and their card's code and key."""
    made = ada.post(f"{club}/pupils", names=["Ann Lee", "Bob Ray", "Cat Ito"])["pupils"]
    return {
        each["player"]["name"].split()[0]: {
            "id": each["player"]["id"],
            "code": each["card"]["code"],
            "key": each["card"]["url"].rpartition("#")[2],
        }
        for each in made
    }


@pytest.fixture
def tablet(new_player):
    """A browser on which a guest has played."""
    return new_player("Gus", by_cookie=True)


def show(tablet, card, route="session/card"):
    player = tablet.post(route, card=card)
    tablet.id = player["id"]
    return player["name"]


@pytest.fixture
def ann(tablet, cards):
    show(tablet, cards["Ann"]["code"].lower())
    return tablet


def test_pupils_are_added_all_or_none(ada, club):
    answer = ada.send("POST", f"{club}/pupils", {"names": ["Ann", "W" * 25]})
    assert answer.json()["error"]["message"].startswith("Name 2: ")
    assert ada.get(f"{club}/pupils")["pupils"] == []


def test_two_pupils_take_turns_and_neither_can_be_chosen_without_a_card(ann, cards):
    tablet, hers = ann, ann.open(size=4, seed=1)
    cookie = tablet.http.cookies["sessionid"].value
    assert cookie_players([cookie])[cookie].id == cards["Ann"]["id"]
    tablet.delete("session")
    assert tablet.refusal("me", "GET")[0] == 401
    assert cookie_players([cookie])[cookie] is None
    assert tablet.refusal(f"session/guests/{cards['Ann']['id']}")[0] == 404
    chooser = tablet.http.get("/account/players").text
    assert ("Gus" in chooser, "Ann" in chooser) == (True, False)
    assert show(tablet, cards["Bob"]["key"]) == "Bob Ray"
    assert tablet.refusal(f"attempts/{hers['id']}", "GET")[0] == 404
    assert "no-store" in tablet.send("GET", "me")["Cache-Control"]
    show(tablet, cards["Ann"]["key"])
    assert tablet.read(hers)["id"] == hers["id"]


def test_a_pupil_cannot_slip_out_of_the_teachers_hands(ada, ann, club, cards, new_player):
    other = new_player().post("clubs", name="Other")
    for method, path, body in [
        ("PATCH", "me", {"name": "Rude"}),
        ("POST", "account", LOGIN),
        ("POST", "account/link", {}),
        ("POST", "account/delete", {}),
        ("POST", "tokens", {}),
        ("POST", "clubs", {"name": "Mine"}),
        ("POST", "clubs/join", {"invite": other["join_code"]}),
        ("POST", f"{club}/leave", {}),
    ]:
        assert ann.refusal(path, method, **body) == (403, "pupil"), path
    assert ada.refusal(f"{club}/members/{ann.id}", "PATCH", co_owner=True)[0] == 409
    ada.patch(f"{club}/pupils/{ann.id}", name="Annie")
    assert ann.get("me")["name"] == "Annie"


def test_an_account_that_signs_in_over_a_pupil_gets_nothing_of_theirs(ann, ben):
    ann.finish(ann.open(size=4, seed=1))
    ben.post("account", **LOGIN)
    assert ann.post("session", **LOGIN)["guest"] is None
    assert ann.refusal("account/merge")[0] == 409
    ann.delete("session")
    assert ann.refusal("me", "GET")[0] == 401


def test_pupils_are_sheltered_until_the_teacher_says_otherwise(ada, ann, ben, club):
    ann.finish(done := ann.open(size=4, seed=1))
    ben.finish(his := ben.open(size=4, seed=2))
    stuck = ann.open(size=4, seed=3)
    leaderboard = f"charts/{done['chart']['id']}/leaderboard"
    kept_from = [
        ("quick-match", {"game": "futoshiki"}),
        ("challenges", {"attempt": done["id"]}),
        ("attempts", {"challenge": ben.post("challenges", attempt=his["id"])["code"]}),
        *((f"attempts/{stuck['id']}/{help_}", {}) for help_ in ("reveal", "key", "fill")),
    ]
    for path, body in kept_from:
        assert ann.refusal(path, **body) == (403, "kept_by_teacher"), path
    assert ann.refusal(f"attempts/{his['id']}/replay", "GET") == (403, "closed")
    assert ben.get(leaderboard) == {"entries": [], "total": 0, "me": None}
    assert ann.get(f"{leaderboard}?club={club.removeprefix('clubs/')}")["me"]["rank"] == 1

    assert ada.patch(f"{club}/pupils", kept_from=["reveal"])["kept_from"] == ["reveal"]
    assert ben.get(leaderboard)["total"] == 1
    statuses = [ann.send("POST", path, body).status_code for path, body in kept_from]
    assert statuses == [200, 201, 201, 403, 403, 403]
    ada.post(f"{club}/pupils", names=["Zed"])
    assert kept_from_of("Zed") == ["reveal"]


def kept_from_of(name):
    return shelter.kept_from(Player.objects.get(name=name))


def test_a_replaced_card_signs_out_and_the_new_one_finds_the_same_pupil(ada, ann, club, cards):
    new = ada.post(f"{club}/pupils/{ann.id}/card")["pupils"][0]["card"]
    assert ann.refusal("me", "GET")[0] == 401
    for old in ("code", "key"):
        assert ann.refusal("session/card", card=cards["Ann"][old])[0] == 404
    assert ann.post("session/card", card=new["code"])["id"] == cards["Ann"]["id"]


def test_under_a_new_secret_key_the_qr_code_still_works(ada, club, cards, settings, new_player):
    settings.SECRET_KEY = "another key"
    assert show(new_player(by_cookie=True), cards["Ann"]["key"]) == "Ann Lee"
    assert ada.get(f"{club}/pupils")["pupils"][0]["card"] is None


def test_one_guesser_does_not_lock_the_class_out(cards):
    def browser():
        made = Client()
        made.get("/card")
        return lambda card: (
            made.post("/api/v1/session/card", {"card": card}, "application/json").status_code
        )

    guesser, classmate, right = browser(), browser(), cards["Ann"]["code"]
    assert [guesser("BBB-BBB-BBB") for _ in range(30)] == [404] * 10 + [429] * 20
    assert guesser(right) == 429
    assert {classmate(right) for _ in range(12)} == {200}
    share = address_share(table.UNKNOWN_CARDS, "127.0.0.1")
    assert share.add(0) == 10
    share.add(share.most)
    assert (classmate(right), classmate(cards["Ann"]["key"])) == (429, 200)


def test_pupils_on_one_tablet_race_as_one_team(ada, ann, club, cards, run, clock):
    assert ann.refusal("session/team", card=cards["Ann"]["key"])[0] == 409
    assert show(ann, cards["Bob"]["code"], "session/team") == "Ann & Bob"
    team = ann.id
    race = f"races/{ada.post('races', game='futoshiki', size=4)['code']}"
    ann.post(f"{race}/join")
    ann.finish(ann.get(run(race))["my_attempt"])
    assert {each["name"]: each["rank"] for each in ada.get(race)["players"]}["Ann & Bob"] == 1
    assert kept_from_of("Ann & Bob") == list(shelter.ACTIVITIES)
    shown = ada.post(f"{club}/charts", game="futoshiki", size=4, closes_at=clock.ms + 9)
    assert len(shown["members"]) == 4
    assert ann.refusal("attempts", set_chart=shown["set_charts"][0]["id"]) == (403, "team")

    show(ann, cards["Bob"]["key"])
    show(ann, cards["Ann"]["key"], "session/team")
    assert ann.id == team
    ada.patch(f"{club}/pupils/{cards['Bob']['id']}", name="Bartholomew-Alexander Ray"[:24])
    assert ann.get("me")["name"] == "Ann+Bartholomew"
    ada.post(f"{club}/pupils/{cards['Bob']['id']}/card")
    assert ann.refusal("me", "GET")[0] == 401


def test_a_team_takes_nobody_from_another_class(ann, ben):
    other = f"clubs/{ben.post('clubs', name='Other')['id']}"
    [pupil] = ben.post(f"{other}/pupils", names=["Zed"])["pupils"]
    assert ann.refusal("session/team", card=pupil["card"]["code"])[0] == 409


def test_pupils_go_with_their_place_in_the_club_and_never_pass_to_a_plain_member(
    ada, ann, ben, club, cards
):
    def names():
        return set(
            Player.objects.filter(is_pupil=True, retired=False).values_list("name", flat=True)
        )

    show(ann, cards["Bob"]["key"], "session/team")
    ada.delete(f"{club}/members/{cards['Bob']['id']}")
    assert names() == {"Ann Lee", "Cat Ito"}
    assert ann.refusal("session/card", card=cards["Bob"]["key"])[0] == 404
    ben.post("clubs/join", invite=ada.get(club)["join_code"])
    assert ada.refusal(f"{club}/leave")[0] == 409
    ada.post("account/delete")
    assert (names(), ben.get("clubs")) == (set(), {"clubs": []})
    assert {*Player.objects.filter(is_pupil=True).values_list("name", flat=True)} == {
        "Deleted player"
    }


def test_the_teacher_sees_finishes_pace_and_stalls(ada, ann, club, clock):
    attempt = ann.open(size=4, seed=1)
    moves = solving_moves(attempt)
    for at, move in enumerate(moves):
        clock.advance(90 if at == 2 else 3)
        result = ann.play(attempt, [move]).result
    shown = ada.get(f"{club}/pupils/{ann.id}")
    [finish], [stall] = shown["finishes"], shown["stalls"]
    typical_ms = attempt["chart"]["typical_ms"]
    assert (finish["time_ms"], finish["typical_ms"]) == (result["time_ms"], typical_ms)
    assert shown["pace"] == round(result["time_ms"] / typical_ms, 2)
    technique = ann.get(f"attempts/{attempt['id']}/review")["steps"][2]["technique"]
    assert (stall["technique"], stall["stalls"], stall["think_ms"]) == (technique, 1, 90_000)
    assert [each["finished"] for each in ada.get(f"{club}/pupils")["pupils"]] == [1, 0, 0]


@pytest.mark.usefixtures("fair_play_on")
@pytest.mark.parametrize(("seconds", "held"), [(15, False), (300, True)])
def test_a_pupils_page_follows_the_teachers_ruling(ada, ann, club, clock, seconds, held):
    task = {"game": "futoshiki", "size": 6, "difficulty": "hard", "seed": 1}
    ada.post(f"{club}/charts", **task, closes_at=clock.ms + 3_600_000)
    ann.finish(attempt := ann.open(**task), after_s=seconds)

    def held_and_paceless():
        shown = ada.get(f"{club}/pupils/{ann.id}")
        return shown["finishes"][0]["held"], shown["pace"] is None

    assert held_and_paceless() == (not held, not held)
    ada.post(f"{club}/rulings", attempt=attempt["id"], held=held)
    assert held_and_paceless() == (held, held)


def test_no_page_invites_a_pupil_to_change_their_name(ada, ann):
    race = ada.post("races", game="futoshiki", size=4)["code"]
    cup = ada.post("tournaments", name="Cup", format="rush")["code"]
    for path in (f"/r/{race}", f"/t/{cup}"):
        [field] = re.findall(r'<input[^>]*value="Ann Lee"[^>]*>', ann.http.get(path).text)
        assert " readonly" in field
    assert "Change your name" not in ann.http.get(f"/players/{ann.id}").text


def test_the_spreadsheet_keeps_the_order_of_the_register(ada, club, clock):
    ada.post(f"{club}/pupils", names=["Zoe", "bob", "Cy", "Ann"])
    ada.post(f"{club}/charts", game="futoshiki", size=4, closes_at=clock.ms + 9)
    rows = ada.send("GET", f"{club}/results.csv").text.splitlines()[1:]
    assert [row.split(",")[6] for row in rows] == ["Ada", "Zoe", "bob", "Cy", "Ann"]
