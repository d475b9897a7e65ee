import pytest
from openskill.models import PlackettLuce

from samegrid.domain.play.actions.records import release
from samegrid.domain.play.models import Attempt
from samegrid.domain.ratings.models import Rating, Stake

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _accounts(ada, ben, clock):
    clock.set("2027-03-01T00:00Z")
    for name, player in (("ada", ada), ("ben", ben)):
        player.post("account", username=name, password="seven blue kettles")


@pytest.fixture
def race(ada, run, clock):
    """Runs a race of Ada's in which players finish in the order given, and gives their changes."""

    def race(*finishers, resigning=(), idle=(), after_s=30, **settings):
        path = f"races/{ada.post('races', game='futoshiki', size=4, **settings)['code']}"
        everyone = [*finishers, *resigning, *idle]
        for player in everyone:
            player.post(f"{path}/join")
        run(path)
        for player in resigning:
            player.post(f"{path}/leave")
        for player in finishers:
            player.finish(player.get(path)["my_attempt"], after_s)
        clock.advance(600)
        changes = {racer["id"]: racer["rating"] for racer in ada.get(path)["players"]}
        return [changes[player.id] for player in everyone]

    return race


def test_a_race_moves_accounts_as_openskill_says_and_leaves_guests_out(ada, ben, cy, race):
    guest, winner, loser = race(cy, ben, ada)
    model = PlackettLuce()
    [won], [lost] = model.rate([[model.rating()], [model.rating()]])
    assert guest is None
    assert winner == {"before": 1000, "after": round(1000 + 40 * won.ordinal())}
    assert loser == {"before": 1000, "after": round(1000 + 40 * lost.ordinal())}
    board = cy.get("ratings/futoshiki/leaderboard")["entries"]
    assert [(row["player"]["name"], row["races"]) for row in board] == [("Ben", 1), ("Ada", 1)]
    history = cy.get(f"players/{ben.id}")["ratings"]["futoshiki"]["history"]
    assert [point["rating"] for point in history] == [winner["after"]]


def test_leaving_loses_even_to_one_who_ran_out_of_time(ada, ben, race):
    left, stayed = race(resigning=[ben], idle=[ada])
    assert left["after"] < 1000 < stayed["after"]


@pytest.mark.parametrize("settings", [{"seed": 5}, {"show_boards": True}], ids=str)
def test_an_unrated_race_changes_nothing(ada, ben, race, settings):
    assert race(ada, ben, **settings) == [None, None]


def test_a_held_result_is_not_rated_even_after_its_release(ada, ben, race):
    assert race(ada, idle=[ben], after_s=0.1) == [None, None]
    release(Attempt.objects.get(held=True))
    assert not Rating.objects.exists()


def test_a_pair_counts_ten_times_a_day(ada, ben, cy, race, clock):
    assert [race(ada, ben)[0] is not None for _ in range(11)] == [True] * 10 + [False]
    cy.post("account", username="cy", password="seven blue kettles")
    beaten_only_by_ada = Rating.objects.get(player_id=ben.id).mu
    race(ada, ben, cy)
    assert Rating.objects.get(player_id=ben.id).mu > beaten_only_by_ada
    clock.set("2027-03-02T00:00Z")
    assert race(ada, ben)[0]


def test_a_race_that_nobody_finishes_changes_nothing(ada, ben, race):
    assert race(idle=[ada, ben]) == [None, None]


def delete_account(player):
    player.post("account/delete", password="seven blue kettles")


@pytest.mark.parametrize("deleted_first", [True, False])
def test_deleting_an_account_in_mid_race_cancels_no_rivals_win(ada, ben, lobby, run, deleted_first):
    own = ada.get(run(lobby))["my_attempt"]
    if deleted_first:
        delete_account(ben)
    ada.finish(own)
    if not deleted_first:
        delete_account(ben)
    assert [racer["rating"] for racer in ada.get(lobby)["players"]] == [
        {"before": 1000, "after": 1138},
        None,
    ]
    assert (Rating.objects.get().player_id, Stake.objects.count()) == (ada.id, 0)


def test_a_fault_in_rating_fails_no_move_and_is_made_good(ada, ben, lobby, run, clock, monkeypatch):
    ben.post(f"{run(lobby)}/resign")
    with monkeypatch.context() as patch:
        patch.setattr(PlackettLuce, "rate", None)
        assert ada.finish(ada.get(lobby)["my_attempt"])["time_ms"] == 60_000
    unrated = ada.get(lobby)
    assert (unrated["state"], unrated["players"][0]["rating"]) == ("finished", None)
    clock.advance(1)
    rated = ada.get(lobby)
    assert rated["players"][0]["rating"] == {"before": 1000, "after": 1138}
    assert rated["version"] > unrated["version"]
