"""A tournament's pages, as the server sends them."""

import pytest

from samegrid.domain.players.models import Player
from samegrid.services.cards.tournaments import tournament_card
from samegrid.web.pages import replays
from tests.platform.domain.tournaments.conftest import SMALL, conduct, solve

pytestmark = pytest.mark.django_db

WAY_BACK = "Your tournament is on."


@pytest.fixture
def di(new_player):
    return new_player("Di", by_cookie=True)


@pytest.fixture
def code(ada, ben, di):
    """Of two rounds that wait for Ada, whom Ben and Di have joined."""
    settings = {"format": "rounds", "rounds": [SMALL] * 2, "break_s": None}
    code = ada.post("tournaments", name="Spring <b>cup", **settings)["code"]
    for player in (ben, di):
        player.post(f"tournaments/{code}/join")
    return code


@pytest.fixture
def path(ada, code, clock):
    """With its first round in play."""
    ada.post(f"tournaments/{code}/start")
    clock.advance(3)
    conduct()
    return f"tournaments/{code}"


def test_the_home_page_s_box_finds_a_tournament_by_its_code_or_link(client, code):
    for typed in (code.lower(), f"http://example.test/t/{code}"):
        page = client.get("/r", {"code": typed}, follow=True)
        assert page.redirect_chain[-1][0] == f"/t/{code}"
        assert "Spring &lt;b&gt;cup" in page.text
        assert "<b>cup" not in page.text
    assert client.get("/t/BBBBBB").status_code == 404


def test_looking_makes_no_player_and_only_a_player_s_own_page_has_the_puzzle(client, di, path):
    address, players = path.replace("tournaments/", "/t/"), Player.objects.count()
    shown = client.get(address).context["page"]["tournament"]
    assert (shown["may"], shown["my_attempt"], shown["total"]) == (["join"], None, 3)
    assert Player.objects.count() == players
    own = di.http.get(address).context["page"]["tournament"]
    assert own["my_attempt"]["id"] == di.get(path)["my_attempt"]["id"]


def test_every_other_page_leads_back_until_the_player_leaves(di, code, path):
    assert f'<a href="/t/{code}">{WAY_BACK}' in di.http.get("/help/chain").text
    assert WAY_BACK not in di.http.get(f"/t/{code}").text
    di.post(f"{path}/leave")
    assert WAY_BACK not in di.http.get("/help/chain").text


def test_the_way_back_is_not_shown_in_a_lobby_or_in_a_break_that_was_abandoned(
    ada, di, code, clock
):
    assert WAY_BACK not in di.http.get("/clubs").text
    ada.post(f"tournaments/{code}/start")
    clock.advance(3)
    conduct()
    clock.advance(200)
    conduct()
    assert di.get(f"tournaments/{code}")["phase"] == "break"
    assert WAY_BACK in di.http.get("/clubs").text
    clock.advance(13 * 3600)
    assert WAY_BACK not in di.http.get("/clubs").text


def test_a_round_s_replay_leads_to_its_tournament_and_lists_the_best_and_the_viewer(
    ada, ben, di, code, path, clock, monkeypatch
):
    monkeypatch.setattr(replays, "MAX_RACERS", 1)
    for player in (ada, ben, di):
        clock.advance(20)
        solve(player, path)
    conduct()
    page = di.http.get(di.get(path)["rounds"][0]["replay_url"])
    assert f'<a href="/t/{code}">The tournament\'s table' in page.text
    assert [run["player"]["name"] for run in page.context["runs"]] == ["Ada", "Di"]


def test_the_card_invites_and_then_shows_the_leaders_but_no_hidden_name_or_pupil(
    ada, ben, di, code, path, clock
):
    assert tournament_card(code, None).lines is None
    for player in (ada, ben, di):
        clock.advance(20)
        solve(player, path)
    hidden = ada.post(f"{path}/hide-name", player=ben.id)["standings"][1]["player"]["name"]
    Player.objects.filter(id=di.id).update(kept_from_sharing=True)
    ada.post(f"{path}/end")
    lines = [(line.name, line.points) for line in tournament_card(code, None).lines]
    assert lines == [("Ada", 100), (hidden, 50), ("A pupil", 33)]
    assert hidden != "Ben"


def test_the_card_of_a_tournament_of_teams_shows_the_teams(ada, ben, cy, clock):
    settings = {"format": "rounds", "rounds": [SMALL], "teams": ["Owls", "Foxes"]}
    code = ada.post("tournaments", name="Cup", **settings)["code"]
    path = f"tournaments/{code}"
    for player in (ben, cy):
        player.post(f"{path}/join", team="Foxes")
    ada.post(f"{path}/start")
    clock.advance(3)
    conduct()
    for player in (ben, cy, ada):
        clock.advance(20)
        solve(player, path)
    ada.post(f"{path}/end")
    lines = [(line.rank, line.name, line.points) for line in tournament_card(code, None).lines]
    assert lines == [(1, "Foxes", 75), (2, "Owls", 33)]


def test_a_stranger_is_offered_a_tournament_and_a_quick_match_and_a_sheltered_pupil_is_not(
    client, di
):
    Player.objects.filter(id=di.id).update(kept_from_sharing=True, kept_from_quick_match=True)
    for link in ('href="/tournaments/new"', 'href="/quick'):
        assert client.get("/").text.count(link) == 2
        assert link not in di.http.get("/").text
