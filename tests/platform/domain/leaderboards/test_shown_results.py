"""Leaderboards, profiles and replays say of a result what its race's standings say."""

import re

import pytest

from samegrid.domain.play.actions.records import supersede
from samegrid.web.panels import leaderboard
from tests.support.embedded import embedded, rows_of

pytestmark = pytest.mark.django_db


def times_in(page):
    return [row[2] for row in rows_of(embedded(page.text)["table"])]


@pytest.fixture(autouse=True)
def _open_profiles(ada, ben, cy):
    for player in (ada, ben, cy):
        player.patch("me/privacy", open_profile=True)


def test_a_leaderboard_tells_times_apart_across_its_pages_and_from_ones_own(
    new_player, monkeypatch
):
    monkeypatch.setattr(leaderboard, "PAGE_SIZE", 2)
    players = []
    for seconds in (10, 17.812, 17.845, 17.899, 30, 40, 3600.1, 3600.7):
        players.append(player := new_player(by_cookie=True))
        player.finish(attempt := player.open(size=4, seed=1), seconds)

    def page(number, viewer):
        return times_in(
            viewer.http.get(f"/leaderboards?chart={attempt['chart']['id']}&page={number}")
        )

    assert page(1, players[0]) == ["0:10.000", "0:17.812"]
    assert page(3, players[0]) == ["0:10.0", "0:30.0", "0:40.0"]
    assert page(3, players[1]) == ["0:17.812", "0:30.000", "0:40.000"]
    assert page(3, players[7]) == ["0:30.000", "0:40.000", "1:00:00.700"]
    assert page(4, players[7]) == ["1:00:00.100", "1:00:00.700"]


def test_a_replay_and_a_profile_tell_close_times_apart(ada, ben, client):
    ada.finish(one := ada.open(size=4, seed=1), 17.845)
    ben.finish(other := ben.open(size=4, seed=1), 17.899)
    ada.finish(ada.open(size=4, seed=2), 17.812)
    replay = client.get(f"/replay/{one['id']}?with={other['id']}").text
    assert set(re.findall(r"0:17\.\d+", replay)) == {"0:17.845", "0:17.899"}
    assert "Best yet</span> 0:17.812" in client.get(f"/players/{ada.id}").text


@pytest.mark.parametrize("game", ["futoshiki", "chain"])
def test_a_name_that_a_host_hid_is_nowhere_near_the_race(ada, new_player, run, client, game):
    rude = new_player("Rudename")
    rude.finish(alone := rude.open(game=game, seed=1))
    race = f"races/{ada.post('races', game=game, seed=1)['code']}"
    rude.post(f"{race}/join")
    run(race)
    rude.finish(raced := rude.get(race)["my_attempt"])
    ada.finish(ada.get(race)["my_attempt"])
    chart = alone["chart"]["id"]
    orders = ["time", "score", *(["fewest"] if game == "chain" else [])]
    pages = [f"/leaderboards?chart={chart}&by={by}" for by in orders]
    pages += [f"/replay/{alone['id']}", f"/replay/{raced['id']}", f"/players/{ada.id}"]
    routes = [f"charts/{chart}/leaderboard?by={by}" for by in orders]
    routes += [f"attempts/{alone['id']}/{part}" for part in ("replay", "ghost")]
    routes += [f"players/{ada.id}"]
    pages += [f"/c/{rude.post('challenges', attempt=alone['id'])['code']}"]

    def texts():
        return [client.get(page).text for page in pages] + [str(ada.get(r)) for r in routes]

    assert all("Rudename" in text for text in texts())
    ada.post(f"{race}/hide-name", player=rude.id)
    for text in texts():
        assert "Hidden name" in text
        assert "Rudename" not in text
        assert f"/players/{rude.id}" not in text
    rude.finish(elsewhere := rude.open(size=4, seed=2))
    assert "Rudename" in str(ada.get(f"charts/{elsewhere['chart']['id']}/leaderboard"))


def test_a_superseded_finish_is_not_ranked_on_a_profile_or_in_a_replay(ada, ben, client):
    ada.finish(attempt := ada.open(size=4, seed=1))
    supersede([attempt["id"]])
    profile = client.get(f"/players/{ada.id}").text
    assert "Seen before" in profile
    assert "Best yet" not in profile
    assert ben.get(f"players/{ada.id}")["finished"] == {}
    replay = client.get(f"/replay/{attempt['id']}").text
    assert "· Practice" in replay
    assert "Race the recording" not in replay
    assert ben.get(f"attempts/{attempt['id']}/replay")["result"]["ranked"] is False


def test_every_date_on_a_profile_has_the_one_style(ada, client, clock):
    clock.set("2031-09-03T12:00+00:00")
    ada.finish(ada.open(size=4, seed=1))
    page = client.get(f"/players/{ada.id}").text
    assert set(re.findall(r">([^<>]*\bSept?\b[ \d]*)", page)) == {"3 Sept 2031"}


def test_a_removed_racer_has_no_place_in_past_races_or_in_the_replay(ada, ben, cy, run, client):
    race = f"races/{ada.post('races', game='futoshiki', size=4, host_races=False)['code']}"
    for racer in (ben, cy):
        racer.post(f"{race}/join")
    ben.finish(ben.get(run(race))["my_attempt"], 30)
    ada.post(f"{race}/remove", player=ben.id)
    cy.finish(cy.get(race)["my_attempt"], 30)
    for racer, rank in ((ben, None), (cy, 1)):
        [past] = embedded(client.get(f"/players/{racer.id}").text, "page")["races"]
        assert [winner["name"] for winner in past["winners"]] == ["Cy"]
        assert past["own"] == {"rank": rank, "finished": True, "among": 1}
        assert ada.get(f"players/{racer.id}")["head_to_head"] == []
    replay = client.get(f"/r/{race.removeprefix('races/')}/replay").text
    results = dict.fromkeys(re.findall(r'class="muted">([^<]*\d:\d\d\.\d[^<]*)<', replay))
    assert [re.sub(r" · \d{3}", "", words) for words in results] == [
        "1st · 1:00.0",
        "0:30.0 · Removed",
    ]
