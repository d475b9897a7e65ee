"""Seats, settings, presence and who is host."""

import pytest

from samegrid.domain.races.actions import presence
from samegrid.domain.races.actions.presence import Visit
from samegrid.domain.races.models import MAX_RACERS

pytestmark = pytest.mark.django_db


def visit(path, player, socket=None):
    return Visit(path.removeprefix("races/"), player.id, socket or player.id)


def statuses(player, path):
    return [racer["status"] for racer in player.get(path)["players"]]


def test_joining_twice_takes_one_seat_and_changes_nothing(ben, lobby):
    assert ben.get(lobby) == ben.post(f"{lobby.lower()}/join")


def test_only_the_host_starts_or_changes_a_race_and_only_in_the_lobby(ada, ben, cy, lobby, run):
    assert ben.refusal(f"{lobby}/start")[0] == ben.refusal(lobby, "PATCH", size=5)[0] == 403
    assert ben.refusal(f"{lobby}/resign")[0] == 409
    run(lobby)
    assert ada.refusal(f"{lobby}/start") == ada.refusal(lobby, "PATCH", size=5) == (409, "started")
    assert cy.refusal(f"{lobby}/join") == (409, "started")
    assert cy.refusal(f"{lobby}/resign")[0] == 403


def test_a_change_leaves_the_other_settings_alone(ada, lobby):
    def chosen(**change):
        race = ada.patch(lobby, **change)
        return race["game"], race["size"], race["seed"], race["mode"]

    assert chosen(seed=7) == ("futoshiki", 4, 7, "speed")
    assert chosen(mode="score", game="futoshiki") == ("futoshiki", 4, 7, "score")
    assert chosen(size=6) == ("futoshiki", 6, 7, "score")
    assert chosen(seed=None) == ("futoshiki", 6, None, "score")
    assert chosen(game="chain", size=16) == ("chain", 16, None, "score")
    assert chosen(game="sign-in") == ("sign-in", 5, None, "score")


def test_the_last_seat_is_the_sixty_fourth(lobby, new_player):
    for _ in range(MAX_RACERS - 2):
        new_player().post(f"{lobby}/join")
    assert new_player().refusal(f"{lobby}/join") == (409, "full")


@pytest.mark.django_db(transaction=True)
def test_a_new_name_reaches_the_lobby_as_a_new_version(ada, ben, lobby):
    version = ada.get(lobby)["version"]
    ben.patch("me", name="Benedict")
    race = ada.get(lobby)
    assert (race["players"][1]["name"], race["version"]) == ("Benedict", version + 1)


def test_a_player_is_present_until_their_last_socket_goes(ada, ben, lobby):
    tabs = [visit(lobby, ben, tab) for tab in ("one", "two")]
    for tab in tabs:
        presence.record(arrived=[tab])
    presence.record(departed=[tabs[0]])
    presence.sweep()
    assert statuses(ada, lobby) == ["away", "present"]
    presence.record(departed=[tabs[1]])
    presence.sweep()
    assert statuses(ada, lobby) == ["away", "away"]


def test_a_crowd_that_comes_back_takes_the_same_few_queries_as_one_racer(
    ada, django_assert_num_queries
):
    paths = [f"races/{ada.post('races', game='futoshiki')['code']}" for _ in range(6)]
    before = [ada.get(path)["version"] for path in paths]
    for some in (paths[:1], paths[1:5]):
        with django_assert_num_queries(9):
            presence.record(arrived=[visit(path, ada) for path in some])
    assert [statuses(ada, path) for path in paths] == [["present"]] * 5 + [["away"]]
    rises = [
        ada.get(path)["version"] - version for path, version in zip(paths, before, strict=True)
    ]
    assert rises == [1] * 5 + [0]


def test_sockets_that_no_server_vouches_for_are_forgotten(ada, ben, lobby, clock):
    for player in (ada, ben):
        presence.record(arrived=[visit(lobby, player)])
    clock.advance(300)
    presence.renew([visit(lobby, ada)])
    presence.sweep()
    assert statuses(ada, lobby) == ["present", "away"]


def test_a_host_who_leaves_is_followed_and_comes_back_as_a_racer(ada, ben, cy, lobby):
    cy.post(f"{lobby}/join")
    assert ada.post(f"{lobby}/leave")["host"]["id"] == ben.id
    assert ada.post(f"{lobby}/join")["host"]["id"] == ben.id
    assert ben.post(f"{lobby}/start")["state"] == "countdown"


@pytest.mark.parametrize(
    ("away_s", "races", "host"), [(119, True, "Ada"), (120, True, "Ben"), (999, False, "Ada")]
)
def test_only_a_racing_host_who_is_two_minutes_away_is_replaced(
    ada, ben, lobby, clock, away_s, races, host
):
    ada.patch(lobby, host_races=races)
    clock.advance(away_s)
    presence.renew([visit(lobby, ben)])
    presence.sweep()
    assert ben.get(lobby)["host"]["name"] == host


def test_a_host_who_only_watches_needs_racers_and_gets_no_puzzle(ada, ben, run):
    path = f"races/{ada.post('races', game='futoshiki', host_races=False)['code']}"
    assert ada.refusal(f"{path}/start")[0] == 409
    ben.post(f"{path}/join")
    race = ada.get(run(path))
    assert (race["state"], race["my_attempt"], len(race["players"])) == ("running", None, 1)


def test_ready_is_told_to_all_holds_nothing_up_and_lapses_with_the_game(ada, ben, cy, lobby, run):
    def ready():
        return [racer["ready"] for racer in ada.get(lobby)["players"]]

    version = ben.post(f"{lobby}/ready")["version"]
    assert ben.post(f"{lobby}/ready")["version"] == version
    ada.patch(lobby, size=5)
    assert ready() == [False, True]
    ben.post(f"{lobby}/ready", ready=False)
    assert ready() == [False, False]
    ben.post(f"{lobby}/ready")
    ada.patch(lobby, game="sign-in", size=4)
    assert ready() == [False, False]
    assert cy.refusal(f"{lobby}/ready")[0] == 403
    run(lobby)
    assert ben.refusal(f"{lobby}/ready") == (409, "started")
