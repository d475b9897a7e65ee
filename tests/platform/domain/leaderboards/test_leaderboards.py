import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from samegrid.domain.play.models import FirstFinish
from samegrid.domain.players.models import Player
from samegrid_games.chain.rules import GAME as CHAIN
from tests.support.client import solving_moves
from tests.support.operators import operator_client

pytestmark = pytest.mark.django_db

UNDO = {"op": "undo"}


def board_of(attempt):
    return f"charts/{attempt['chart']['id']}/leaderboard"


def names(board):
    return [row["player"]["name"] for row in board["entries"]]


def test_a_leaderboard_shares_ranks_across_pages_and_shows_ones_own_row(new_player):
    players = [new_player() for _ in range(4)]
    for player, seconds in zip(players, (30, 20, 20, 10), strict=True):
        attempt = player.open(seed=9)
        if seconds == 10:
            player.play(attempt, [solving_moves(attempt)[0], UNDO])
        player.finish(attempt, after_s=seconds)
    path = f"charts/{attempt['chart']['id']}/leaderboard"

    def ranks(query):
        return [
            (row["rank"], row["time_ms"] // 1000) for row in player.get(path + query)["entries"]
        ]

    assert ranks("") == [(1, 10), (2, 20), (2, 20), (4, 30)]
    assert ranks("?page=2&page_size=2") == [(2, 20), (4, 30)]
    assert ranks("?by=score") == [(1, 20), (1, 20), (3, 30), (4, 10)]
    assert players[0].get(f"{path}?page_size=1")["me"]["rank"] == 4


def test_a_board_narrows_to_a_club_or_to_people_played(ada, ben, cy, new_player, lobby, run):
    dee = new_player("Dee")
    for seconds, player in enumerate((dee, cy, ben, ada), start=10):
        player.finish(attempt := player.open(seed=9), after_s=seconds)
    club = ada.post("clubs", name="Club")
    cy.post("clubs/join", invite=club["invite_url"].rsplit("/")[-1])
    path = board_of(attempt)
    narrowed = ada.get(f"{path}?club={club['id']}")
    assert (names(narrowed), narrowed["me"]["rank"]) == (["Cy", "Ada"], 2)
    assert ben.refusal(f"{path}?club={club['id']}", "GET")[0] == 404
    assert names(ada.get(f"{path}?among=played")) == ["Ada"]
    run(lobby)
    dee.post("attempts", challenge=ada.post("challenges", attempt=attempt["id"])["code"])
    assert names(ada.get(f"{path}?among=played")) == ["Dee", "Ben", "Ada"]
    assert names(dee.get(f"{path}?among=played")) == ["Dee", "Ada"]


def test_the_atlas_board_counts_charts_and_then_time(ada, ben, cy):
    for player, numbers, seconds in ((ada, [1], 9), (ben, [1, 2], 50), (cy, [3, 4], 40)):
        for number in numbers:
            player.finish(player.open(atlas=number), after_s=seconds)
    ada.finish(ada.open(seed=1))
    board = ada.get("atlas/futoshiki/leaderboard?page_size=2")
    assert names(board) == ["Cy", "Ben"]
    assert [board["me"][key] for key in ("rank", "finished", "time_ms")] == [3, 1, 9000]


def test_fewest_rods_counts_practice_until_the_solution_is_shown(ada, ben):
    # Six in a row take one rod of five, or a rod of two and one of three.
    row = CHAIN.write_puzzle(CHAIN.read_puzzle({"points": [[q, 0] for q in range(6)]}))
    short, long = ([{"op": "step", "to": [q, 0]} for q in stops] for stops in ((0, 5), (0, 2, 5)))

    def fewest_after(player, moves, *, peek=False):
        attempt = player.post("attempts", puzzle=row)
        if peek:
            player.post(f"attempts/{attempt['id']}/reveal")
        assert player.play(attempt, moves).result
        return player.get(f"{board_of(attempt)}?by=fewest")["me"]["fewest"]

    assert [fewest_after(ada, moves) for moves in (long, short, long)] == [2, 1, 1]
    assert [fewest_after(ben, long), fewest_after(ben, short, peek=True)] == [2, 2]
    assert ada.refusal(f"{board_of(ada.open())}?by=fewest", "GET")[0] == 422


def test_no_list_takes_more_queries_for_having_more_rows(ada, new_player, clock):
    club = ada.post("clubs", name="Club")
    ada.finish(attempt := ada.open(atlas=1))
    code = ada.post("challenges", attempt=attempt["id"])["code"]
    paths = [board_of(attempt), "atlas/futoshiki/leaderboard", "challenges", "dailies/futoshiki"]
    paths += [f"players/{ada.id}", f"clubs/{club['id']}", f"clubs/{club['id']}/results.csv"]

    def add_rows():
        rival = new_player()
        rival.post("clubs/join", invite=club["invite_url"].rsplit("/")[-1])
        rival.finish(rival.post("attempts", challenge=code))
        ada.post(f"clubs/{club['id']}/charts", game="futoshiki", closes_at=clock.ms + 1000)
        ada.finish(daily := ada.open(daily=True))
        ada.post("challenges", attempt=daily["id"])
        race = f"races/{ada.post('races', game='futoshiki')['code']}"
        rival.post(f"{race}/join")
        ada.post(f"{race}/start")
        clock.advance(86_400)
        ada.get(race)

    def query_counts():
        counts = []
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                assert ada.send("GET", path).status_code == 200
            counts.append(len(queries))
        return counts

    add_rows()
    few = query_counts()
    for _ in range(4):
        add_rows()
    assert query_counts() == few


@pytest.fixture
def operator(db, clock):
    return operator_client()


def test_an_operator_releases_a_held_result(ada, operator):
    attempt = ada.open(seed=1)
    ada.finish(attempt, after_s=1)
    page = "/admin/play/heldresult/"
    assert attempt["id"] in operator.get(page).text
    assert "1000, 1000" in operator.get(f"{page}{attempt['id']}/change/").text
    operator.post(page, {"action": "release_results", "_selected_action": attempt["id"]})
    assert ada.get(board_of(attempt))["me"]["time_ms"] == 1000
    assert not ada.read(attempt)["result"]["held"]
    assert not FirstFinish.objects.get().held


def test_an_operator_hides_or_changes_a_name(ada, operator):
    ada.finish(attempt := ada.open(seed=1))
    page = "/admin/players/player/"
    operator.post(page, {"action": "hide_names", "_selected_action": ada.id})
    assert names(ada.get(board_of(attempt))) == ["Hidden name"]
    assert ada.patch("me", name="ADA")["name"] == "Hidden name"
    operator.post(f"{page}{ada.id}/change/", {"name": " Polite "})
    assert names(ada.get(board_of(attempt))) == ["Polite"]
    assert operator.post(f"{page}{ada.id}/delete/", {"post": "yes"}).status_code == 403
    assert Player.objects.count() == 1
