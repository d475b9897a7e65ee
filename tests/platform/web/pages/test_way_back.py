"""Every page leads back to the player's running race."""

import pytest

from samegrid.domain.players.models import Player
from samegrid.domain.races.queries import running_race_code

pytestmark = pytest.mark.django_db

WORDS = "Back to the race"


@pytest.fixture
def di(new_player, lobby):
    di = new_player("Di", by_cookie=True)
    di.post(f"{lobby}/join")
    return di


def test_every_page_but_the_race_s_own_leads_back_while_it_runs(di, lobby, run, clock):
    address = lobby.replace("races/", "/r/")
    assert WORDS not in di.http.get("/").text
    run(lobby)
    for page in ("/", "/help/chain", "/leaderboards", "/account", "/r/BBBBBB"):
        assert f'<a href="{address}">Your race is on.' in di.http.get(page).text
    for page in (address, f"{address}/screen"):
        assert WORDS not in di.http.get(page).text
    clock.advance(600)
    assert WORDS not in di.http.get("/").text


def test_it_takes_one_query_and_is_for_a_seatless_host_but_not_one_who_gave_up(
    ada, ben, cy, di, lobby, run, django_assert_num_queries
):
    ada.patch(lobby, host_races=False)
    di.post(f"{run(lobby)}/resign")
    players = [Player.objects.get(id=each.id) for each in (ada, ben, cy, di)]
    with django_assert_num_queries(len(players)):
        codes = [running_race_code(player) for player in players]
    assert codes == [lobby.removeprefix("races/")] * 2 + [None] * 2
