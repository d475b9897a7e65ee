import pytest

from samegrid.domain.players.models import Player
from samegrid.domain.tournaments.announcements import tournament_starting
from samegrid.domain.tournaments.models import Tournament
from samegrid.services.cleanup.rules import deserted_tournaments
from tests.platform.domain.tournaments.conftest import SMALL, conduct, solve, table_of

CUP = {"name": "Cup", "format": "rounds", "rounds": [SMALL]}
RUSH = {"name": "Rush", "format": "rush"}
BAD_SETTINGS = [
    ("name", CUP | {"name": " "}),
    ("name", CUP | {"name": "x" * 49}),
    ("format", CUP | {"format": "swiss"}),
    ("rounds", CUP | {"rounds": None}),
    ("rounds", CUP | {"rounds": []}),
    ("rounds", CUP | {"rounds": [SMALL] * 21}),
    ("rounds", RUSH | {"rounds": [SMALL]}),
    ("rounds[1].game", CUP | {"rounds": [SMALL, {"game": "chess"}]}),
    ("rounds[0].game", CUP | {"rounds": [{}]}),
    ("rounds[0].size", CUP | {"rounds": [SMALL | {"size": 99}]}),
    ("rounds[0].size", CUP | {"rounds": [SMALL | {"size": "4"}]}),
    ("rounds[0].difficulty", CUP | {"rounds": [SMALL | {"difficulty": "cruel"}]}),
    ("rounds[0].time_limit_s", CUP | {"rounds": [SMALL | {"time_limit_s": 4}]}),
    ("ready_set", CUP | {"ready_set": "quick-cup"}),
    ("ready_set", CUP | {"rounds": None, "ready_set": "slow-cup"}),
    ("break_s", CUP | {"break_s": -1}),
    ("duration_s", RUSH | {"duration_s": 9}),
    ("duration_s", RUSH | {"duration_s": 1801}),
    ("games", RUSH | {"games": []}),
    ("games", RUSH | {"games": ["chess"]}),
    ("games", RUSH | {"games": ["chain", "chain"]}),
    ("starts_at", CUP | {"starts_at": 1_800_000_000}),
    ("starts_at", CUP | {"starts_at": 10**30}),
    ("teams", CUP | {"teams": 1}),
    ("teams", CUP | {"teams": ["Red", "red"]}),
    ("organiser_plays", CUP | {"organiser_plays": "no"}),
]


def test_bad_settings_are_refused_with_the_field_named(ada):
    for field, settings in BAD_SETTINGS:
        answer = ada.send("POST", "tournaments", settings)
        assert answer.status_code == 422, settings
        assert answer.json()["error"]["message"].startswith(f"{field}: "), answer.json()
    assert not Tournament.objects.exists()


def test_each_ready_set_holds_rounds_that_could_have_been_listed(ada):
    sets = ada.get("tournament-sets")["sets"]
    assert [each["title"] for each in sets] == ["Quick cup", "All four games", "First lesson"]
    for ready in sets:
        taken = ada.post("tournaments", name="Cup", format="rounds", ready_set=ready["name"])
        listed = ada.post("tournaments", **CUP | {"rounds": ready["rounds"]})
        assert (taken["rounds"], taken["break_s"]) == (listed["rounds"], ready["break_s"])


def test_an_organiser_need_not_play_but_someone_must(ada, ben, clock):
    made = ada.post("tournaments", **CUP, organiser_plays=False)
    path = f"tournaments/{made['code']}"
    assert (made["me"], made["total"], "start" in made["may"]) == (None, 0, False)
    assert ada.refusal(f"{path}/start") == (409, "wrong_state")
    ben.post(f"{path}/join")
    ada.post(f"{path}/start")
    assert ada.refusal(f"{path}/start") == (409, "started")
    clock.advance(3)
    assert (ada.get(path)["my_attempt"], bool(ben.get(path)["my_attempt"])) == (None, True)


def test_a_scheduled_start_is_announced_once_and_comes_by_itself(ben, cup, clock, monkeypatch):
    announced = []
    monkeypatch.setattr(tournament_starting, "announce", announced.append)
    starts_at = clock.ms + 3_600_000
    path = cup(starts_at=starts_at)
    seen = []
    for left_ms in (300_001, 300_000, 30_000, 3000, 1, 0):
        clock.ms = starts_at - left_ms
        conduct()
        shown = ben.get(path)
        seen.append((len(announced), shown["state"], bool(shown["my_attempt"])))
    assert seen == [(0, "lobby", False), *[(1, "lobby", False)] * 4, (1, "running", True)]
    assert shown["starts_at"] == shown["my_attempt"]["started_at"] == starts_at


def test_a_pause_holds_the_break(ada, ben, cup, start, clock, play_round):
    path = start(cup(rounds=3, break_s=10))
    ada.post(f"{path}/pause")
    play_round(path, {ada: 10, ben: 20})
    clock.advance(600)
    assert (ben.get(path)["phase"], ben.get(path)["next_at"]) == ("break", None)
    assert ada.post(f"{path}/resume")["next_at"] == clock.ms + 10_000
    assert ada.post(f"{path}/pause")["next_at"] is None
    going = ben.get(start(path))
    assert (going["round"], going["paused"]) == (2, False)


def test_a_removed_players_time_sets_nobodys_points(ada, ben, cup, start, play_round):
    path = start(cup(break_s=None))
    play_round(path, {ben: 10, ada: 20})
    shown = ada.post(f"{path}/remove", player=ben.id)
    assert (table_of(shown), shown["removed_players"]) == ([(1, "Ada", 100)], [ben.get("me")])
    assert ben.refusal(f"{path}/join") == (403, "removed")
    assert ada.refusal(f"{path}/remove", player=ada.id)[0] == 422
    assert table_of(ada.post(f"{path}/readmit", player=ben.id))[0] == (1, "Ben", 100)
    ben.post(f"{path}/join")
    assert ben.get(start(path))["my_attempt"]


def test_a_hidden_name_stays_hidden(ada, ben, cup, start, play_round):
    path = cup(rounds=1)
    ada.post(f"{path}/hide-name", player=ben.id)
    assert ben.post(f"{path}/leave")["total"] == 1
    ben.post(f"{path}/join")
    play_round(start(path), {ben: 10, ada: 20})
    over = ada.get(path)
    assert table_of(over)[0] == (1, "Hidden name", 100)
    assert "Ben" not in ada.http.get(over["rounds"][0]["replay_url"]).text
    assert "Ben" not in ada.send("GET", f"{path}/results.csv").text
    again = ada.post(f"{path}/again")["code"]
    assert ben.post(f"tournaments/{again}/join")["me"]["player"]["name"] == "Hidden name"


def test_ending_early_keeps_the_finishes_so_far_and_it_can_be_run_again(
    ada, ben, cy, cup, start, play_round
):
    path = start(cup(teams=2))
    [first] = play_round(path, {ada: 10})
    bens = ben.get(path)["my_attempt"]
    over = ada.post(f"{path}/end")
    assert (over["state"], over["ended_early"], over["round"]) == ("finished", True, 1)
    assert (table_of(over), ben.read(bens)["closed"]) == ([(1, "Ada", 100), (2, "Ben", 0)], True)
    assert cy.refusal(f"{path}/join") == (409, "finished")

    again = ada.post(f"{path}/again")
    assert again["code"] == ada.post(f"{path}/again")["code"] == ben.get(path)["next"]
    assert (again["state"], again["total"], len(again["teams"])) == ("lobby", 1, 2)
    fresh = ada.get(start(f"tournaments/{again['code']}"))
    assert fresh["my_attempt"]["chart"]["id"] != first["chart"]["id"]


def test_a_round_that_was_called_off_in_its_countdown_never_began(ada, cup, clock):
    ada.post(f"{(path := cup())}/start")
    ada.post(f"{path}/end")
    clock.advance(60)
    assert [each["state"] for each in ada.get(path)["rounds"]] == ["waiting", "waiting"]


def test_a_clubs_tournament_stays_closed_when_the_club_is_gone(ada, ben, cy):
    club = ada.post("clubs", name="Form 5")
    ben.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
    path = f"tournaments/{ada.post('tournaments', **CUP, club=club['id'])['code']}"
    assert ben.post(f"{path}/join")["club"] == {"id": club["id"], "name": "Form 5"}
    ada.delete(f"clubs/{club['id']}")
    assert ben.get(path)["me"]
    assert cy.refusal(path, "GET") == cy.refusal(f"{path}/join") == (403, "club_only")


def test_a_clubs_co_owner_can_stand_in_for_its_organiser(ada, ben, cy):
    club = ada.post("clubs", name="Form 5")
    path = f"tournaments/{ada.post('tournaments', **CUP, club=club['id'])['code']}"
    for member in (ben, cy):
        member.post("clubs/join", invite=club["join_code"])
    cy.post(f"{path}/join")
    assert (ben.get(path)["may"], ben.refusal(f"{path}/start")[0]) == (["join"], 403)

    ada.patch(f"clubs/{club['id']}/members/{ben.id}", co_owner=True)
    assert ben.get(path)["may"] == ["join", "start", "end", "moderate", "download"]
    assert ben.refusal(f"{path}/remove", player=ada.id)[0] == 422
    assert [
        each["name"] for each in ben.post(f"{path}/remove", player=cy.id)["removed_players"]
    ] == ["Cy"]
    assert ben.post(f"{path}/start")["state"] == "running"
    assert ben.post(f"{path}/end")["state"] == "finished"
    assert ben.send("GET", f"{path}/results.csv").status_code == 200
    assert ben.post(f"{path}/again")["organiser"]["id"] == ben.id

    open_to_all = ada.post("tournaments", **CUP)["code"]
    assert ben.refusal(f"tournaments/{open_to_all}/start")[0] == 403


def test_a_sheltered_pupil_joins_only_their_teachers_tournaments(ada, ben, cy):
    club = ada.post("clubs", name="Form 5")
    ben.post("clubs/join", invite=club["invite_url"].rpartition("/")[2])
    Player.objects.filter(id=ben.id).update(kept_from_leaderboards=True, kept_from_sharing=True)
    teachers, strangers = (each.post("tournaments", **CUP)["code"] for each in (ada, cy))
    assert ben.post(f"tournaments/{teachers}/join")["me"]
    assert ben.refusal(f"tournaments/{strangers}/join") == (403, "kept_by_teacher")
    assert ben.refusal("tournaments", **CUP) == (403, "kept_by_teacher")


def test_it_goes_on_when_its_organiser_is_deleted(ada, ben, cup, start, clock, play_round):
    path = start(cup(break_s=None))
    play_round(path, {ada: 10, ben: 20})
    ada.post("account/delete")
    clock.ms = ben.get(path)["next_at"] - 2000
    conduct()
    clock.advance(2)
    conduct()
    play_round(path, {ben: 10})
    over = ben.get(path)
    assert (over["state"], table_of(over)) == (
        "finished",
        [(1, "Ben", 150), (2, "Deleted player", 100)],
    )


@pytest.mark.parametrize("format_", ["cup", "rush"])
def test_a_guests_place_follows_them_into_an_account(
    ada, new_player, request, start, clock, format_
):
    login = {"username": "kit", "password": "seven blue kettles"}
    kit, guest = new_player("Kit"), new_player("Gus", by_cookie=True)
    kit.post("account", **login)
    guest.post(f"{(path := request.getfixturevalue(format_)())}/join")
    start(path)
    clock.advance(10)
    attempt = solve(guest, path)
    points = ada.post(f"{path}/end")["standings"][0]["points"]
    guest.post("session", **login)
    guest.post("account/merge")
    assert table_of(kit.get(path))[0] == (1, "Kit", points)
    assert kit.read(attempt)["result"]


def test_only_a_forgotten_lobby_is_cleaned_up(cup, start, clock):
    forgotten, _, _ = cup(), start(cup()), cup(starts_at=clock.ms + 200 * 86_400_000)
    assert not deserted_tournaments(clock.ms).exists()
    deserted = deserted_tournaments(clock.ms + 91 * 86_400_000)
    assert [f"tournaments/{each.code}" for each in deserted] == [forgotten]
    assert deserted.delete()[0]
