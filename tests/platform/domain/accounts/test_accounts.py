import re
from urllib.parse import parse_qs

import pytest
from django.contrib.auth.models import User

from samegrid.domain.play.models import FirstFinish
from tests.support.client import solving_moves
from tests.support.translated import translate

pytestmark = pytest.mark.django_db

__all__ = ["translate"]

LOGIN = {"username": "ada", "password": "seven blue kettles"}


@pytest.fixture
def ada(new_player):
    """Signed in, in a browser."""
    browser = new_player("Ada", by_cookie=True)
    browser.recovery_code = browser.post("account", **LOGIN, email="ada@example.org")[
        "recovery_code"
    ]
    return browser


@pytest.fixture
def guest(new_player):
    """On another device."""
    return new_player("Guest", by_cookie=True)


def merge(guest):
    assert guest.post("session", **LOGIN)["guest"]["id"] == guest.id
    assert guest.post("account/merge")["guest"] is None


def finishes():
    return list(FirstFinish.objects.order_by("id").values_list("time_ms", "superseded"))


def test_a_guest_keeps_everything_as_an_account_and_signs_in_elsewhere(new_player, guest):
    guest.finish(attempt := guest.open(seed=1))
    guest.post("account", username=" Grace  H ", password="seven blue kettles")
    elsewhere = new_player(by_cookie=True)
    signed_in = elsewhere.post("session", username="GRACE H", password="seven blue kettles")
    assert (signed_in["player"]["id"], signed_in["guest"]) == (guest.id, None)
    assert elsewhere.read(attempt)["result"]["ranked"]
    guest.delete("session")
    assert guest.refusal("me", "GET")[0] == 401


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"username": "ADA"}, "username_taken"),
        ({"username": " "}, "bad_username"),
        ({"username": "a\0"}, "bad_username"),
        ({"password": "short"}, "bad_password"),
        ({"password": "password1"}, "bad_password"),
        ({"password": "\ud800" * 9}, "bad_password"),
        ({"email": "nobody"}, "bad_email"),
    ],
)
def test_a_bad_sign_up_names_its_fault_and_leaves_the_guest(ada, guest, change, code):
    assert guest.refusal("account", **{**LOGIN, "username": "new", **change})[1] == code
    assert guest.get("account")["username"] is None


def test_a_wrong_password_or_a_form_from_another_site_signs_nobody_in(ada, guest):
    for wrong in ({"password": "eight"}, {"username": "\0"}, {"password": "\ud800"}):
        assert guest.refusal("session", **LOGIN | wrong)[0] in (401, 422)
    body = '{"username": "ada", "password": "seven blue kettles"}'
    assert guest.http.post("/api/v1/session", body, "text/plain").status_code == 422
    assert guest.get("me")["id"] == guest.id


def test_a_devices_guest_is_merged_only_on_request_and_returns_at_sign_out(ada, guest):
    attempt = guest.open(seed=1)
    guest.post("session", **LOGIN)
    assert guest.refusal(f"attempts/{attempt['id']}", "GET")[0] == 404
    guest.delete("session")
    assert guest.read(attempt)["ranked"]


def test_a_merge_unites_attempts_sightings_and_clubs(ada, guest, new_player):
    guest.finish(done := guest.open(seed=1))
    club = guest.post("clubs", name="Chess")
    program = new_player()
    program.http.defaults["HTTP_AUTHORIZATION"] = f"Bearer {guest.token}"
    merge(guest)
    assert ada.get(f"charts/{done['chart']['id']}/leaderboard")["me"]["player"]["name"] == "Ada"
    assert ada.open(seed=1)["practice_reason"] == "seen"
    assert ada.get(f"clubs/{club['id']}")["owner"]["id"] == ada.id
    assert program.refusal("me", "GET")[0] == 401


def test_a_guests_hint_follows_it_into_the_account(ada, guest, clock):
    hers = ada.open(game="chain", atlas=1)
    clock.advance(1)
    guest.post(f"attempts/{guest.open(game='chain', atlas=1)['id']}/hint")
    merge(guest)
    assert ada.finish(hers)["practice_reason"] == "assisted"
    assert ada.get(f"charts/{hers['chart']['id']}/leaderboard?by=fewest")["me"] is None


@pytest.mark.parametrize("guest_first", [True, False])
def test_the_finish_that_began_after_the_others_look_is_superseded(ada, guest, guest_first):
    first, second = (guest, ada) if guest_first else (ada, guest)
    first.finish(first.open(seed=1), after_s=90)
    second.finish(attempt := second.open(seed=1), after_s=20)
    merge(guest)
    assert finishes() == [(90_000, False), (20_000, True)]
    assert ada.get(f"charts/{attempt['chart']['id']}/leaderboard")["total"] == 1


def test_two_open_attempts_on_one_chart_become_the_earlier_one(ada, guest, clock):
    earlier = guest.open(seed=1)
    guest.play(earlier, solving_moves(earlier)[:3])
    clock.advance(5)
    ada.open(seed=1)
    merge(guest)
    resumed = ada.open(seed=1)
    assert (resumed["id"], resumed["seq"], resumed["ranked"]) == (earlier["id"], 3, True)


@pytest.mark.parametrize("guest_works", [True, False])
@pytest.mark.parametrize("earlier_moves", [0, 2])
def test_a_merge_keeps_the_attempt_with_the_work_in_it_and_the_others_moves(
    ada, guest, clock, guest_works, earlier_moves
):
    idler, worker = (ada, guest) if guest_works else (guest, ada)
    moves = solving_moves(earlier := idler.open(seed=1))
    if earlier_moves:
        idler.play(earlier, moves[:earlier_moves])
    clock.advance(5)
    worker.play(later := worker.open(seed=1), moves[:5])
    merge(guest)
    resumed = ada.open(seed=1)
    assert (resumed["id"], resumed["moves"]) == (later["id"], moves[:5])
    assert resumed["practice_reason"] == "seen"
    assert ada.post("attempts", **{"continue": earlier["id"]})["moves"] == moves[:earlier_moves]


def test_a_race_between_the_two_keeps_its_standings_and_one_first_finish(ada, guest, run):
    path = f"races/{ada.post('races', game='futoshiki')['code']}"
    guest.post(f"{path}/join")
    guest.finish(guest.get(run(path))["my_attempt"], after_s=30)
    guest.post("session", **LOGIN)
    assert guest.refusal("account/merge") == (409, "racing")
    ada.finish(ada.get(path)["my_attempt"], after_s=10)
    hers, guests = ada.get(path)["players"]
    guest.post("account/merge")
    hers["practice_reason"] = "seen"
    hers["result"] |= {"ranked": False, "practice_reason": "seen"}
    assert ada.get(path)["players"] == [hers, guests]
    assert finishes() == [(30_000, False), (40_000, True)]
    assert ada.get(f"players/{ada.id}")["head_to_head"] == []


def test_a_recovery_code_works_once_and_signs_other_browsers_out(ada, guest):
    reset = {"username": "Ada", "password": "nine green teapots"}
    assert guest.refusal("account/reset", **reset, code="BCDFG") == (401, "wrong_code")
    typed = ada.recovery_code.lower().replace("-", " ")
    assert guest.post("account/reset", **reset, code=typed)["player"]["id"] == ada.id
    assert guest.refusal("account/reset", **reset, code=typed)[0] == 401
    assert ada.refusal("me", "GET")[0] == 401
    assert guest.get("tokens") == {"tokens": []}


def test_a_password_is_reset_by_mail_where_mail_is_set_up(ada, guest, settings, mailoutbox):
    assert guest.refusal("account/reset-mail", username="ada") == (409, "no_mail")
    settings.MAIL_IS_SET_UP, settings.PUBLIC_URL = True, "https://puzzles.example"
    for username in ("ada", "nobody"):
        assert guest.post("account/reset-mail", username=username) == {}
    [mail] = mailoutbox
    query = parse_qs(re.search(r"https://puzzles.example/account/reset\?(\S+)", mail.body)[1])
    reset = {"username": "ada", "code": query["code"][0], "password": "nine green teapots"}
    assert guest.post("account/reset", **reset)["username"] == "ada"
    assert guest.refusal("account/reset", **reset)[0] == 401


def test_the_mail_is_in_the_language_of_whoever_asks(ada, guest, settings, mailoutbox, translate):
    settings.MAIL_IS_SET_UP = True
    translate(
        "ja",
        {"Reset your Samegrid password": "再設定", "Otherwise, ignore this message.": "以上。"},
    )
    guest.http.cookies["language"] = "ja"
    guest.post("account/reset-mail", username="ada")
    [mail] = mailoutbox
    assert (mail.subject, mail.body.split()[-1]) == ("再設定", "以上。")


def test_changing_the_password_needs_the_old_one_and_keeps_this_browser_in(ada, guest):
    guest.post("session", **LOGIN)
    assert (
        ada.refusal("account", "PATCH", password="no", new_password="nine green teapots")[0] == 403
    )
    ada.patch("account", password=LOGIN["password"], new_password="nine green teapots")
    assert (ada.get("me")["id"], guest.get("me")["id"]) == (ada.id, guest.id)


def test_a_token_is_shown_once_and_can_be_revoked(ada, client):
    made = ada.post("tokens", label="My script")
    header = {"Authorization": f"Bearer {made['token']}"}
    assert client.get("/api/v1/me", headers=header).json()["id"] == ada.id
    assert made["token"] not in str(ada.get("tokens"))
    ada.delete(f"tokens/{made['id']}")
    assert client.get("/api/v1/me", headers=header).status_code == 401


def test_the_download_has_every_move_and_no_secret(ada):
    ada.finish(attempt := ada.open(daily=True))
    ada.post(f"races/{ada.post('races', game='futoshiki')['code']}/start")
    data = ada.get("account/data")
    [exported] = data["attempts"]
    assert [entry["move"] for entry in exported["moves"]] == solving_moves(attempt)
    assert (exported["seed"], data["account"]["email"]) == (None, "ada@example.org")
    assert User.objects.get().password not in str(data)


def test_deletion_removes_the_player_but_leaves_others_their_races_and_club(ada, ben, lobby, run):
    ada.finish(attempt := ada.get(run(lobby))["my_attempt"], after_s=10)
    ben.finish(ben.get(lobby)["my_attempt"])
    code = ada.post("challenges", attempt=attempt["id"])["code"]
    club = ada.post("clubs", name="Chess")
    ben.post("clubs/join", invite=club["invite_url"].rsplit("/")[-1])
    assert ada.refusal("account/delete", password="no")[0] == 403
    ada.post("account/delete", password=LOGIN["password"])
    assert ada.refusal("me", "GET")[0] == ada.refusal("session", **LOGIN)[0] == 401
    assert (
        ben.refusal(f"challenges/{code}", "GET")[0]
        == ben.refusal(f"players/{ada.id}", "GET")[0]
        == 404
    )
    assert [(p["name"], p["rank"]) for p in ben.get(lobby)["players"]] == [
        ("Deleted player", 1),
        ("Ben", 2),
    ]
    assert ben.get(f"charts/{attempt['chart']['id']}/leaderboard")["total"] == 1
    assert ben.get(f"clubs/{club['id']}")["owner"]["id"] == ben.id
    assert not User.objects.exists()
