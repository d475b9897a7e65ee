"""What a race's payload says that a viewer may do is what the server then does."""

import pytest

from samegrid.domain.races.models import MAX_RACERS

pytestmark = pytest.mark.django_db


def give_up(path, *racers):
    for racer in racers:
        racer.post(f"{path}/resign")


def test_each_barrier_is_the_refusal_that_joining_meets(ada, ben, cy, lobby, new_player):
    def barrier(player):
        told = player.get(lobby)["barrier"]
        assert player.refusal(f"{lobby}/join")[1] == told
        return told

    assert cy.get(lobby)["barrier"] is None
    ada.patch(lobby, locked=True)
    assert barrier(cy) == "locked"
    assert ada.get(lobby)["barrier"] is ben.get(lobby)["barrier"] is None
    ada.post(f"{lobby}/remove", player=ben.id)
    assert barrier(ben) == "removed"
    ada.patch(lobby, locked=False)
    for _ in range(MAX_RACERS - 1):
        new_player().post(f"{lobby}/join")
    assert barrier(cy) == "full"
    assert ada.get(lobby)["barrier"] is None


def test_a_locked_rematch_is_open_to_its_racers_and_to_others_once_unlocked(
    ada, ben, cy, lobby, run
):
    def may_rematch():
        return [player.get(lobby)["may_rematch"] for player in (ben, cy)]

    ada.patch(lobby, locked=True)
    run(lobby)
    give_up(lobby, ada, ben)
    assert may_rematch() == [True, False]
    following = f"races/{ada.post(f'{lobby}/rematch')['code']}"
    assert may_rematch() == [True, False]
    assert [player.get(following)["barrier"] for player in (ben, cy)] == [None, "locked"]
    ada.patch(following, locked=False)
    assert may_rematch() == [True, True]
    run(following)
    assert may_rematch() == [False, False]


def test_a_removed_racer_has_no_rank_so_far_and_no_rematch(ada, ben, cy, lobby, run):
    cy.post(f"{lobby}/join")
    ada.patch(lobby, mode="score")
    run(lobby)
    ada.post(f"{lobby}/remove", player=cy.id)
    ben.finish(ben.get(lobby)["my_attempt"])
    race = cy.get(lobby)
    assert [racer["rank_so_far"] for racer in race["players"]] == [2, 1, None]
    assert [racer["rank"] for racer in race["players"]] == [None, None, None]
    assert (race["barrier"], race["may_rematch"]) == ("removed", False)


def test_the_shortest_series_is_the_shortest_that_is_accepted(ada, ben, lobby, run):
    for _ in range(2):
        run(lobby)
        ada.finish(ada.get(lobby)["my_attempt"])
        give_up(lobby, ben)
        [lobby] = {f"races/{racer.post(f'{lobby}/rematch')['code']}" for racer in (ada, ben)}
    assert ada.get(lobby)["least_first_to"] == 3
    assert ada.refusal(lobby, "PATCH", first_to=2)[0] == 422
    assert ada.patch(lobby, first_to=3)["series"]["first_to"] == 3
