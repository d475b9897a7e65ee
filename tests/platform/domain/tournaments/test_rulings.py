"""What a club's owner and an organiser decide shows wherever it should."""

import pytest

from samegrid.domain.tournaments.actions import drawing
from tests.platform.domain.tournaments.conftest import solve, table_of
from tests.support.rushes import short_ladder


@pytest.fixture
def ada(new_player):
    return new_player("Ada", by_cookie=True)


@pytest.fixture(autouse=True)
def short_ladders(monkeypatch):
    monkeypatch.setattr(drawing, "draw_ladder", short_ladder)


@pytest.mark.parametrize(("format_", "points"), [("cup", 100), ("rush", 1)])
def test_an_owners_ruling_corrects_the_table_of_the_clubs_tournament(
    ada, ben, start, clock, request, format_, points
):
    club, other = (ada.post("clubs", name=name) for name in ("Class", "Other"))
    for each in (club, other):
        ben.post("clubs/join", invite=each["invite_url"].rpartition("/")[2])
    path = start(request.getfixturevalue(format_)(club=club["id"]))
    clock.advance(0.1)
    quick = solve(ben, path)
    held = ada.post(f"{path}/end")
    assert (1, "Ben", 0) in table_of(held)
    assert ada.refusal(f"clubs/{other['id']}/rulings", attempt=quick["id"], held=False)[0] == 404

    assert quick["id"] in ada.http.get(f"/t/{held['code']}/held").text
    assert "Count it in the club" in ada.http.get(f"/replay/{quick['id']}").text

    def rule(*, held):
        ada.post(f"clubs/{club['id']}/rulings", attempt=quick["id"], held=held)
        return ada.get(path)

    released = rule(held=False)
    assert table_of(released) == [(1, "Ben", points), (2, "Ada", 0)]
    assert released["version"] > held["version"]
    assert table_of(rule(held=True)) == table_of(held)


def test_a_hidden_name_is_hidden_on_a_rungs_leaderboard(ada, ben, cy, rush, start, clock):
    path = start(rush())
    clock.advance(20)
    chart = solve(ben, path)["chart"]["id"]
    for hidden in (True, False):
        ada.post(f"{path}/hide-name", player=ben.id, hidden=hidden)
        [row] = cy.get(f"charts/{chart}/leaderboard")["entries"]
        assert (row["player"]["name"] != "Ben") is hidden
