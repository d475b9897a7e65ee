import pytest
from django.test import Client

from tests.support.operators import operator_client

HARD = {"game": "futoshiki", "size": 6, "difficulty": "hard", "seed": 1}
LIST = "/admin/play/heldresult/"

pytestmark = pytest.mark.usefixtures("fair_play_on")


def finished(player, seconds, **choice):
    player.finish(attempt := player.open(**choice or HARD), after_s=seconds)
    return attempt


def placed(viewer, attempt, query=""):
    rows = viewer.get(f"charts/{attempt['chart']['id']}/leaderboard?{query}")["entries"]
    return [row["player"]["name"] for row in rows]


def page(http, attempt):
    return http.get(f"/replay/{attempt['id']}").text


def rule(operator, attempt, action):
    form = {"action": f"{action}_results", "_selected_action": attempt["id"]}
    assert operator.post(f"{LIST}?show=all&id={attempt['id']}", form).status_code == 302


def test_a_held_player_asks_and_an_operator_sees_the_evidence_and_rules(ada):
    attempt, operator = finished(ada, 15), operator_client()
    look = f"attempts/{attempt['id']}/look"
    assert attempt["id"] not in operator.get(f"{LIST}?show=waiting").text
    assert ada.post(look) == ada.post(look) == {"answered": False}
    assert attempt["id"] in operator.get(f"{LIST}?show=waiting").text
    assert "even a champion would need" in page(operator, attempt)
    assert "has asked for a look" in page(operator, attempt)
    assert "out of turn" not in page(Client(), attempt)
    rule(operator, attempt, "hold")
    assert (ada.post(look), placed(ada, attempt)) == ({"answered": True}, [])
    rule(operator, attempt, "release")
    assert placed(ada, attempt) == ["Ada"]
    assert attempt["id"] not in operator.get(LIST).text


def test_a_report_changes_nothing_until_an_operator_holds_the_result(ada, ben):
    attempt, operator = finished(ada, 90), operator_client()
    for _ in range(2):
        ben.post(f"attempts/{attempt['id']}/report")
    assert placed(ben, attempt) == ["Ada"]
    assert attempt["id"] in operator.get(LIST).text
    assert "Reported by 1 player." in page(operator, attempt)
    rule(operator, attempt, "hold")
    assert placed(ben, attempt) == []
    practice = finished(ada, 90)
    assert ben.refusal(f"attempts/{practice['id']}/report") == (409, "practice")


def test_only_an_operator_can_watch_a_finish_of_todays_daily_without_playing_it(ada, ben):
    attempt, operator = finished(ada, 90, daily=True), operator_client()
    replay = f"attempts/{attempt['id']}/replay"
    assert ben.refusal(replay, "GET") == (403, "closed")
    operator.post("/api/v1/players", {}, "application/json")
    assert operator.get(f"/api/v1/{replay}").status_code == 200


@pytest.fixture
def club(new_player, ben, cy, clock):
    owner = new_player("Owner", by_cookie=True)
    club = owner.post("clubs", name="Class")
    owner.post(f"clubs/{club['id']}/charts", **HARD, closes_at=clock.ms + 3_600_000)
    for member in (ben, cy):
        member.post("clubs/join", invite=club["invite_url"].rsplit("/")[-1])
    return owner, club["id"]


def test_an_owners_rulings_count_only_in_the_clubs_own_tables(club, ben, cy):
    owner, club_id = club
    quick, slow = finished(ben, 15), finished(cy, 90)
    ben.post(f"attempts/{quick['id']}/look")
    rows = owner.get(f"panels/clubs/{club_id}")["grid"]["rows"]
    calls = [(cell["status"], cell["call"]) for row in rows for cell in row["cells"]]
    assert calls == [("held", "Asks for a look"), ("finished", None)]
    assert "out of turn" in page(owner.http, quick)
    assert placed(owner, quick, f"club={club_id}") == ["Cy"]
    owner.post(f"clubs/{club_id}/rulings", attempt=quick["id"], held=False)
    owner.post(f"clubs/{club_id}/rulings", attempt=slow["id"], held=True)
    assert placed(owner, quick, f"club={club_id}") == ["Ben"]
    assert placed(owner, quick) == ["Cy"]
    assert [one.read(each)["result"]["held"] for one, each in ((ben, quick), (cy, slow))] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("seconds", "held", "told"), [(15, False, "counts"), (90, True, "does not count")]
)
def test_only_its_player_is_told_of_an_owners_ruling(club, new_player, seconds, held, told):
    owner, club_id = club
    pupil = new_player(by_cookie=True)
    invite_url = owner.post(f"clubs/{club_id}/invite")["invite_url"]
    pupil.post("clubs/join", invite=invite_url.rsplit("/")[-1])
    attempt = finished(pupil, seconds)
    assert "In that club" not in page(pupil.http, attempt)
    owner.post(f"clubs/{club_id}/rulings", attempt=attempt["id"], held=held)
    assert f"In that club it <strong>{told}</strong>" in page(pupil.http, attempt)
    assert "In that club" not in page(Client(), attempt)


def test_an_owner_has_no_say_over_strangers_other_puzzles_or_their_own_try(club, ada, ben):
    owner, club_id = club
    for attempt in (
        finished(ada, 15),
        finished(ben, 15, **HARD | {"seed": 2}),
        finished(owner, 15),
    ):
        refused = owner.refusal(f"clubs/{club_id}/rulings", attempt=attempt["id"], held=False)
        assert refused[0] == 404
        assert "out of turn" not in page(owner.http, attempt)


def test_an_owner_watches_a_members_finish_while_the_puzzle_is_open(club, ben, cy):
    owner, club_id = club
    quick = finished(ben, 15)
    replay = f"attempts/{quick['id']}/replay"
    assert cy.refusal(replay, "GET") == (403, "closed")
    shown = page(owner.http, quick)
    assert "out of turn" in shown
    assert "closed for now" not in shown
    assert owner.get(replay)
    assert owner.get(f"panels/review/{quick['id']}")
    owner.patch(f"clubs/{club_id}/members/{cy.id}", co_owner=True)
    assert cy.get(replay)


def test_a_member_is_told_of_their_clubs_ruling_with_the_result(club, ben):
    owner, club_id = club
    quick = finished(ben, 15)
    assert ben.read(quick)["club_ruling"] is None
    owner.post(f"clubs/{club_id}/rulings", attempt=quick["id"], held=False)
    attempt = ben.read(quick)
    assert (attempt["result"]["held"], attempt["club_ruling"]["held"]) == (True, False)
    ben.post(f"clubs/{club_id}/leave")
    assert ben.read(quick)["club_ruling"] is None
