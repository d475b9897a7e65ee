import pytest
from openskill.models import PlackettLuce

from samegrid.domain.play.actions.records import release
from samegrid.domain.play.models import Attempt
from samegrid.domain.ratings.models import Rating, Stake
from tests.support.client import solving_moves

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
            player.try_hard(path)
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
    rows = cy.get("panels/leaderboard?board=ratings")["table"]["rows"]
    assert [row["remark"] for row in rows] == ["a first guess"] * 2
    history = ben.get(f"players/{ben.id}")["ratings"]["futoshiki"]["history"]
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


@pytest.mark.slow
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
    ben.try_hard(lobby)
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
    ben.try_hard(run(lobby))
    ben.post(f"{lobby}/resign")
    with monkeypatch.context() as patch:
        patch.setattr(PlackettLuce, "rate", None)
        assert ada.finish(ada.get(lobby)["my_attempt"])["time_ms"] == 60_000
    unrated = ada.get(lobby)
    assert (unrated["state"], unrated["players"][0]["rating"]) == ("finished", None)
    clock.advance(1)
    rated = ada.get(lobby)
    assert rated["players"][0]["rating"] == {"before": 1000, "after": 1138}
    assert rated["version"] > unrated["version"]


@pytest.mark.parametrize(("short_of_a_quarter", "gain"), [(1, None), (0, 138)])
def test_nobody_gains_by_one_who_gives_up_early(ada, ben, lobby, run, short_of_a_quarter, gain):
    attempt = ben.get(run(lobby))["my_attempt"]
    moves = solving_moves(attempt)
    quarter = -(-len(moves) // 4)
    ben.play(attempt, [*moves[: quarter - short_of_a_quarter], {"op": "restart"}])
    ben.post(f"{lobby}/resign")
    ada.finish(ada.get(lobby)["my_attempt"])
    won, lost = (racer["rating"] for racer in ada.get(lobby)["players"])
    assert (won and won["after"] - 1000) == gain
    assert lost == {"before": 1000, "after": 927}


def test_each_further_meeting_in_30_days_counts_for_less(ada, ben, race, clock):
    def share_of_a_first_win():
        Rating.objects.all().delete()
        won, _ = race(ada, ben)
        return (won["after"] - won["before"]) / 138

    shares = [share_of_a_first_win() for _ in range(3)]
    clock.advance(29 * 86_400)
    shares.append(share_of_a_first_win())
    clock.advance(86_400)
    shares.append(share_of_a_first_win())
    assert shares == pytest.approx([1, 1 / 2, 1 / 3, 1 / 4, 1 / 2], abs=0.01)


def test_a_rating_is_provisional_until_five_opponents_have_finished(ada, ben, new_player, race):
    def ratings():
        rows = ada.get("ratings/futoshiki/leaderboard")["entries"]
        return [(row["rank"], row["player"]["id"], row["provisional"]) for row in rows]

    others = [new_player() for _ in range(4)]
    for number, other in enumerate(others):
        other.post("account", username=f"other{number}", password="seven blue kettles")
    race(*others, ada, idle=[ben])
    race(others[0], ada)
    assert [row for row in ratings() if not row[2]] == [(1, ben.id, False)]
    race(ben, ada)
    assert {key for _, key, _ in ratings()[:2]} == {ada.id, ben.id}
    assert [provisional for _, _, provisional in ratings()] == [False] * 2 + [True] * 4
    assert not ada.get(f"players/{ada.id}")["ratings"]["futoshiki"]["provisional"]


def test_a_guest_who_signs_up_on_winning_is_not_rated_for_that_race(ada, cy, lobby, run, clock):
    cy.post(f"{lobby}/join")
    cy.finish(cy.get(run(lobby))["my_attempt"])
    cy.post("account", username="cy", password="seven blue kettles")
    ada.finish(ada.get(lobby)["my_attempt"])
    clock.advance(600)
    assert [bool(racer["rating"]) for racer in ada.get(lobby)["players"]] == [True, True, False]
