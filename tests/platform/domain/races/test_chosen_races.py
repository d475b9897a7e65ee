"""Only a race that a player chose to run changes their rating, and no result can be cancelled."""

import pytest

from samegrid.domain.races.actions import presence
from samegrid.domain.races.actions.presence import Visit
from samegrid.domain.ratings.models import Rating

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _accounts(ada, ben, cy):
    for name, player in (("ada", ada), ("ben", ben), ("cy", cy)):
        player.post("account", username=name, password="seven blue kettles")


def ask(player, **wanted):
    return player.post("quick-match", **{"game": "futoshiki", "size": 4, **wanted})["race"]


def win(player, path, after_s=10):
    player.finish(player.get(path)["my_attempt"], after_s)


def column(race, key):
    return [racer[key] for racer in race["players"]]


def gains(race):
    return [change and change["after"] > change["before"] for change in column(race, "rating")]


def arrive(player, path):
    presence.record(arrived=[Visit(path.removeprefix("races/"), player.id, player.id)])


@pytest.fixture
def match(ada, ben, clock):
    """A running quick match, for which Ada waited first."""
    ask(ada)
    code = ask(ben)
    assert ask(ada) == code
    clock.advance(6)
    return f"races/{code}"


@pytest.fixture
def class_race(ada, ben, cy, run):
    """Ada hosts without racing."""
    path = f"races/{ada.post('races', game='futoshiki', size=4, host_races=False)['code']}"
    for pupil in (ben, cy):
        pupil.post(f"{path}/join")
    return run(path)


def test_nobody_has_a_hosts_powers_in_a_quick_match(ada, ben, match):
    win(ben, match)
    for player, rival in ((ada, ben), (ben, ada)):
        assert not player.get(match)["hosting"]
        for action in ("remove", "hide-name", "readmit"):
            assert player.refusal(f"{match}/{action}", player=rival.id)[0] == 403
        assert player.refusal(f"{match}/end")[0] == 403
    ada.try_hard(match)
    assert gains(ada.post(f"{match}/resign")) == [False, True]


def test_a_host_who_races_removes_no_rival_for_a_rating_and_no_finisher(ada, ben, lobby, run):
    run(lobby)
    assert ada.refusal(f"{lobby}/remove", player=ben.id) == (409, "racing")
    win(ben, lobby)
    assert column(ada.get(lobby), "removable") == [False, False]
    assert ada.refusal(f"{lobby}/remove", player=ben.id) == (409, "finished")
    ada.try_hard(lobby)
    assert gains(ada.post(f"{lobby}/resign")) == [False, True]
    assert ada.refusal(f"{lobby}/remove", player=ben.id) == (409, "finished")


def test_a_losing_host_cannot_unrate_a_race_by_removing_a_guest(ada, lobby, run, new_player):
    guest = new_player()
    guest.post(f"{lobby}/join")
    assert ada.post(f"{run(lobby)}/remove", player=guest.id)["rated"]


def test_removing_the_loser_does_not_cancel_a_win(ada, ben, cy, class_race):
    win(ben, class_race)
    assert gains(ada.post(f"{class_race}/remove", player=cy.id)) == [True, False]


def test_a_removal_before_any_finish_costs_nobody_a_rating(ada, ben, cy, class_race):
    assert ada.get(class_race)["removal_unrates"]
    assert ada.post(f"{class_race}/remove", player=cy.id)["unrated_reason"] == "racer_removed"
    win(ben, class_race)
    assert not Rating.objects.exists()


def test_a_removed_finisher_has_no_place_until_readmitted(ada, ben, cy, class_race):
    win(ben, class_race)
    assert column(ada.post(f"{class_race}/remove", player=ben.id), "rank") == [None, None]
    win(cy, class_race)
    end = ada.get(class_race)
    assert (column(end, "rank"), end["series"]["wins"]) == ([None, 1], {cy.id: 1})
    assert gains(end) == [True, False]
    assert end["removed_players"] == [ben.get("me")]
    assert cy.get(class_race)["removed_players"] == []
    again = f"races/{cy.post(f'{class_race}/rematch')['code']}"
    assert ben.refusal(f"{again}/join") == (403, "removed")
    assert column(ada.post(f"{class_race}/readmit", player=ben.id), "rank") == [1, 2]
    assert column(ben.post(f"{class_race}/rematch"), "name") == ["Cy", "Ben"]


def test_a_quick_matchs_rematch_waits_for_both_and_then_starts(ada, ben, cy, match):
    win(ben, match)
    ada.post(f"{match}/resign")
    again = ada.post(f"{match}/rematch")
    path = f"races/{again['code']}"
    assert (again["state"], column(again, "name")) == ("lobby", ["Ada"])
    assert ada.refusal(f"{path}/start")[0] == cy.refusal(f"{path}/join")[0] == 403
    assert ben.get(match)["rematch"]["players"] == [ada.get("me")]
    assert ben.post(f"{match}/rematch")["state"] == "countdown"


def test_an_offer_taken_up_after_its_maker_has_gone_is_not_rated(ada, ben, match, clock):
    win(ben, match)
    ada.post(f"{match}/resign")
    ben.post(f"{match}/rematch")
    clock.advance(60)
    path = f"races/{ada.post(f'{match}/rematch')['code']}"
    clock.advance(6)
    win(ada, path)
    clock.advance(600)
    assert gains(ada.get(path)) == [None, None]


def test_a_rematch_keeps_its_host_for_two_minutes_and_seats_nobody_unasked(
    ada, ben, lobby, run, clock
):
    win(ada, run(lobby))
    ben.post(f"{lobby}/resign")
    again = ben.post(f"{lobby}/rematch")
    path = f"races/{again['code']}"
    assert (column(again, "name"), again["host"]["name"]) == (["Ben"], "Ada")
    clock.advance(120)
    arrive(ben, path)
    assert column(ben.post(f"{path}/start"), "name") == ["Ben"]
    clock.advance(3)
    win(ben, path)
    end = ben.get(path)
    assert (gains(end), end["series"]["wins"]) == ([None], {ada.id: 1})


def test_a_host_who_leaves_the_standings_hands_the_rematch_on(ada, ben, lobby, run):
    win(ada, run(lobby))
    ben.post(f"{lobby}/resign")
    path = f"races/{ben.post(f'{lobby}/rematch')['code']}"
    ada.post(f"{lobby}/leave")
    assert ben.get(path)["hosting"]


@pytest.mark.django_db(transaction=True)
def test_the_standings_show_whether_the_teacher_has_taken_the_rematch(ada, ben, cy, class_race):
    win(ben, class_race)
    cy.post(f"{class_race}/resign")
    ben.post(f"{class_race}/rematch")
    before = cy.get(class_race)
    assert ada.post(f"{class_race}/rematch")["hosting"]
    after = cy.get(class_race)
    assert (before["rematch"]["host_came"], after["rematch"]["host_came"]) == (False, True)
    assert after["version"] > before["version"]


@pytest.mark.parametrize(("comes", "rated"), [(False, [None, None]), (True, [True, False])])
def test_one_who_left_a_lobby_long_ago_is_rated_only_if_they_come(
    ada, ben, lobby, clock, comes, rated
):
    clock.advance(120)
    ada.post(f"{lobby}/start")
    clock.advance(3)
    if comes:
        assert ben.get(lobby)["my_attempt"]
    win(ada, lobby)
    clock.advance(600)
    assert gains(ada.get(lobby)) == rated


@pytest.mark.parametrize("was_answered", [False, True])
def test_cancel_after_pairing_calls_the_race_off(ada, ben, cy, was_answered):
    ask(ada)
    code = ask(ben)
    if was_answered:
        assert ask(ada) == code
    ada.delete("quick-match")
    race = ben.get(f"races/{code}")
    assert (race["end_reason"], race["rated"], gains(race)) == ("called_off", False, [None, None])
    assert ask(ben) is None
    assert ask(cy) not in (None, code)


def test_the_partner_of_one_who_cancelled_goes_on_waiting(ada, ben):
    ask(ada)
    ask(ben)
    ben.delete("quick-match")
    assert [ask(ada), ask(ada)] == [None, None]


def test_one_who_was_paired_and_never_told_loses_nothing(ada, ben, clock):
    ask(ada)
    path = f"races/{ask(ben)}"
    clock.advance(6)
    win(ben, path)
    assert ask(ada) is None
    assert gains(ben.get(path)) == [None, None]


def test_cancel_is_no_way_out_of_a_running_match(ada, ben, match):
    ada.delete("quick-match")
    win(ben, match)
    ada.try_hard(match)
    assert gains(ada.post(f"{match}/resign")) == [False, True]


def test_every_tab_is_sent_to_the_one_quick_match(ada, cy, match):
    assert ask(cy) is None
    assert f"races/{ask(ada)}" == f"races/{ask(ada, game='sign-in')}" == match
    assert ask(cy) is None


def test_a_rematch_does_not_start_while_one_racer_is_in_another_match(ada, ben, cy, match):
    win(ben, match)
    ada.post(f"{match}/resign")
    ada.post(f"{match}/rematch")
    ask(cy)
    assert ask(ada)
    assert ben.post(f"{match}/rematch")["state"] == "lobby"


def test_a_series_cannot_be_shortened_to_what_someone_has_won(ada, ben, lobby, run):
    for _ in range(2):
        win(ada, run(lobby))
        ben.post(f"{lobby}/resign")
        ada.post(f"{lobby}/rematch")
        lobby = f"races/{ben.post(f'{lobby}/rematch')['code']}"
    assert ada.refusal(lobby, "PATCH", first_to=2) == (422, "bad_input")
    assert ada.patch(lobby, first_to=3)["series"]["winners"] == []


def test_a_deleted_player_is_neither_paired_nor_host_of_a_rematch(ada, ben, cy, class_race):
    win(ben, class_race)
    cy.post(f"{class_race}/resign")
    ask(ada)
    ada.post("account/delete", password="seven blue kettles")
    assert ask(cy) is None
    again = ben.post(f"{class_race}/rematch")
    assert (again["hosting"], column(again, "name")) == (True, ["Ben"])
