"""The replay pages and the ratings board, as the server writes them."""

import html
import re

import pytest
from django.test import Client

from samegrid.domain.charts.models import Sighting
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.web.pages.replays import MOST_SHOWN

pytestmark = pytest.mark.django_db

SEED = 987_654_321


def page_at(path, viewer=None, status=200):
    response = (viewer.http if viewer else Client()).get(path)
    assert response.status_code == status
    return html.unescape(response.text)


def switched_on(page):
    return re.findall(r'type="checkbox" value="(\w+)"[^>]* checked', page)


def finish_by(player, **request):
    player.finish(attempt := player.open(**request or {"size": 4, "seed": SEED}))
    return attempt["id"]


@pytest.fixture
def me(new_player):
    return new_player("Me", by_cookie=True)


def test_opening_a_replay_gives_nothing_away_and_changes_nothing(ada, me):
    hers, mine = finish_by(ada), me.open(size=4, seed=SEED)

    def stored():
        return [
            list(model.objects.order_by("pk").values()) for model in (Player, Attempt, Sighting)
        ]

    before = stored()
    for viewer in (None, me):
        page = page_at(f"/replay/{hers}", viewer)
        assert "counts as seen" in page
        assert not any(secret in page for secret in (str(SEED), "givens", '"digit"'))
    assert stored() == before
    assert me.finish(mine)["ranked"]
    assert 'id="gate"' not in page_at(f"/replay/{hers}", me)


def test_a_replays_puzzle_can_be_played_ranked_before_it_is_watched(ada, ben):
    hers = finish_by(ada)
    his = ben.post("attempts", replay=hers)
    assert (his["chart"]["seed"], his["ranked"], his["ghost"]) == (SEED, True, None)
    assert ada.refusal("attempts", replay=his["id"]) == (404, "not_found")
    assert ben.refusal("attempts", replay=hers, seed=1)[0] == 422


def test_a_practice_finish_offers_its_puzzle_but_no_ghost(ada):
    assert "Race the recording" in page_at(f"/replay/{finish_by(ada)}")
    page = page_at(f"/replay/{finish_by(ada)}")
    assert "Play it first" in page
    assert "Race the recording" not in page


def test_others_are_set_beside_it_only_from_the_same_chart(ada, ben, cy):
    hers, his, elsewhere = finish_by(ada), finish_by(ben), finish_by(cy, size=4, seed=2)
    unfinished = cy.open(size=4, seed=SEED)["id"]
    page = page_at(f"/replay/{hers}?with={his.upper()}, {hers},{elsewhere},{unfinished},%00,")
    assert switched_on(page) == [hers, his]
    assert "names 3 more games" in page
    for unknown in (unfinished, "nonsense"):
        assert "no such replay" in page_at(f"/replay/{unknown}", status=404)


def test_todays_daily_says_why_it_is_closed(ada, me, clock):
    clock.set("2031-03-01T12:00:00Z")
    page = page_at(f"/replay/{finish_by(ada, daily=True)}", me)
    assert "This is the daily" in page
    assert "replay.js" not in page


def test_a_finished_chain_still_asks_before_showing_anothers_answer(ada, me):
    hers, mine = (finish_by(player, game="chain", atlas=1) for player in (ada, me))
    assert "Fewest rods" in page_at(f"/replay/{mine}?with={hers}", me)
    assert 'id="gate"' not in page_at(f"/replay/{mine}", me)


def test_a_races_replay_opens_at_its_end_with_the_leaders_and_the_viewer(
    ada, ben, me, new_player, lobby, run
):
    address = f"/r/{lobby.partition('/')[2]}/replay"
    others = [new_player(f"Racer {number}") for number in range(MOST_SHOWN)]
    for racer in (me, *others):
        racer.post(f"{lobby}/join")
    assert "has not started" in page_at(address)
    run(lobby)
    finishes = []
    for racer in (*others, ada):
        racer.finish(attempt := racer.get(lobby)["my_attempt"], after_s=10)
        finishes.append(attempt["id"])
    assert "still on" in page_at(address, me)
    assert ben.refusal("attempts", replay=finishes[0]) == (403, "closed")
    mine = me.post(f"{lobby}/resign")["my_attempt"]["id"]
    assert "still being raced" in page_at(address, me)

    ben.post(f"{lobby}/resign")
    assert switched_on(page_at(address)) == finishes[:MOST_SHOWN]
    page = page_at(address, me)
    assert switched_on(page) == [*finishes[: MOST_SHOWN - 1], mine]
    assert "You have not finished this puzzle" in page
    page_at("/r/ZZZZZZ/replay", status=404)
