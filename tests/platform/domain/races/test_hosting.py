"""The host's powers, and the series."""

import pytest

pytestmark = pytest.mark.django_db


def names(race):
    return [racer["name"] for racer in race["players"]]


def win(winner, path, clock):
    winner.finish(winner.get(path)["my_attempt"])
    clock.advance(600)
    return winner.get(path)


def test_a_locked_lobby_takes_nobody_new(ada, ben, cy, lobby):
    ada.patch(lobby, locked=True)
    assert cy.refusal(f"{lobby}/join") == (403, "locked")
    assert names(ben.post(f"{lobby}/join")) == ["Ada", "Ben"]
    ada.patch(lobby, locked=False)
    assert names(cy.post(f"{lobby}/join")) == ["Ada", "Ben", "Cy"]


def test_a_player_removed_from_the_lobby_cannot_come_back(ada, ben, lobby):
    assert ben.refusal(f"{lobby}/remove", player=ada.id)[0] == 403
    race = ada.post(f"{lobby}/remove", player=ben.id)
    assert (names(race), race["rated"], ben.get(lobby)["removed"]) == (["Ada"], True, True)
    assert ben.refusal(f"{lobby}/join") == (403, "removed")


def test_a_removal_in_mid_race_unrates_it_and_lasts_into_the_rematch(ada, ben, lobby, run, clock):
    assert not ada.post(f"{run(lobby)}/remove", player=ben.id)["rated"]
    assert ben.get(lobby)["my_attempt"]["closed"]
    win(ada, lobby, clock)
    again = ada.post(f"{lobby}/rematch")
    assert (names(again), again["rated"]) == (["Ada"], True)
    assert ben.refusal(f"races/{again['code']}/join") == (403, "removed")


def test_a_hidden_name_stays_hidden_in_history_replay_and_rematch(ada, ben, lobby, run, clock):
    assert names(ada.post(f"{lobby}/hide-name", player=ben.id)) == ["Ada", "Hidden name"]
    his = win(ben, run(lobby), clock)["my_attempt"]
    assert "Ben" not in str(ada.get(f"players/{ada.id}")["races"])
    assert ada.get(f"attempts/{his['id']}/replay")["player"]["name"] == "Hidden name"
    ada.post(f"{lobby}/rematch")
    assert names(ben.post(f"{lobby}/rematch")) == ["Ada", "Hidden name"]


def test_showing_boards_unrates_a_race_for_as_long_as_it_is_on(ada, lobby):
    assert not ada.patch(lobby, show_boards=True)["rated"]
    assert ada.patch(lobby, show_boards=False)["rated"]


def test_a_series_is_tallied_until_someone_has_enough_wins(ada, ben, lobby, run, clock):
    ada.patch(lobby, first_to=2)
    path, tallies = lobby, []
    for winner in (ada, ben, ada):
        tallies.append(win(winner, run(path), clock)["series"])
        ada.post(f"{path}/rematch")
        path = f"races/{ben.post(f'{path}/rematch')['code']}"
    assert [(tally["round"], tally["winners"]) for tally in tallies] == [
        (1, []),
        (2, []),
        (3, [ada.id]),
    ]
    assert tallies[2]["wins"] == {ada.id: 2, ben.id: 1}
    assert ada.get(lobby)["series"] == tallies[0]
    assert ada.get(path)["series"] == {"round": 1, "first_to": 2, "wins": {}, "winners": []}
