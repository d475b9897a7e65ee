"""Rows that a release could store, and that its recording happens not to hold."""

import pytest

from tests.support.client import http_client
from tests.upgrades.releases import Release

pytestmark = pytest.mark.slow


def test_a_removal_and_a_hidden_name_of_0_1_0_last_and_the_removed_has_no_place(tmp_path):
    release = Release("0.1.0")
    recorded = release.read("site")
    [route] = (route for route in recorded["answers"] if route.startswith("races/"))
    first, second = (racer["id"] for racer in recorded["answers"][route]["players"])
    changes = f"""UPDATE races_race SET rated = 0, host_id = '{second}',
        barred = '["{first}"]', hidden_names = '["{second}", "cleaned up since"]';"""
    with (
        release.embedded_site(tmp_path, changes) as site,
        http_client(site, headers=recorded["headers"]) as http,
    ):
        race = http.get(route).json()
    assert (race["unrated_reason"], race["end_reason"]) == ("racer_removed", "all_done")
    assert [(each["removed"], each["name_hidden"], each["rank"]) for each in race["players"]] == [
        (True, False, None),
        (False, True, 1),
    ]


def test_a_challenge_of_0_1_0_that_was_tied_on_score_stays_a_tie(tmp_path):
    release = Release("0.1.0")
    recorded = release.read("site")
    with (
        release.embedded_site(tmp_path) as site,
        http_client(site, headers=recorded["headers"]) as http,
    ):
        [sent] = http.get("challenges").json()["sent"]
        again = http.post("challenges", json={"attempt": sent["attempt"]}).json()
    comparison = sent["replies"][0]["comparison"]
    assert (comparison["time_difference_ms"], comparison["winner"]) == (1, "tie")
    assert (again["code"], again["by"]) == (sent["code"], "score_alone")
