"""What players stored with any release opens whole in this one."""

import subprocess
from copy import deepcopy

import httpx
import pytest

from samegrid import puzzles
from tests.support.client import Socket, http_client, socket_to
from tests.support.site import SAMEGRID
from tests.upgrades.releases import PASSWORD, every_release
from tests.upgrades.stored import answers_to, database_files, without_additions

ANOTHER_KEY = "another key"


@pytest.fixture(
    params=[
        "its database",
        pytest.param("its backup, on PostgreSQL under another key", marks=pytest.mark.slow),
    ]
)
def upgraded(request, release, tmp_path):
    if request.param == "its database":
        site = release.embedded_site(tmp_path)
    else:
        url = request.getfixturevalue("postgres").new_database()
        site = release.site(tmp_path, DATABASE_URL=url, SAMEGRID_SECRET_KEY=ANOTHER_KEY)
        restore = [SAMEGRID, "restore", release.folder / "backup"]
        subprocess.run(restore, env=site.environment, check=True)
    with site:
        yield site
    assert "Traceback" not in site.log, site.log


def expect_no_plain_keys_in_files(release, upgraded):
    [invitation] = (link for link in release.read("site")["links"] if "/clubs/join/" in link)
    club_id = next(route for route in release.read("site")["answers"] if "clubs/" in route)[6:]
    stored = database_files(upgraded)
    assert club_id.encode() in stored
    assert invitation.rpartition("/")[2].encode() not in stored
    assert release.read("browser")["cookies"]["sessionid"].encode() not in stored


def under_another_key(upgraded, recorded, answers):
    """What to expect there. Sealed secrets still work, but cannot be shown again."""
    expected = deepcopy(recorded)
    for route, answer in expected.items():
        if link := answer.get("invite_url"):
            answer["invite_url"] = answers[route]["invite_url"]
            for either in (link, answer["invite_url"]):
                assert httpx.get(upgraded.url + either, trust_env=False).is_success
        if answer.get("join_code"):
            assert answers[route]["join_code"] not in (None, answer["join_code"])
            answer["join_code"] = answers[route]["join_code"]
        for pupil in answer["pupils"] if route.endswith("/pupils") else ():
            with http_client(upgraded) as http:
                key = pupil["card"]["url"].partition("#")[2]
                assert http.post("session/card", json={"card": key}).is_success
            pupil["card"] = None
    return expected


@every_release
def test_records_links_and_passwords_are_as_they_were_and_play_goes_on(release, upgraded):
    expect_no_plain_keys_in_files(release, upgraded)
    recorded = release.read("site")
    answers = answers_to(upgraded, recorded["headers"], recorded["answers"])
    expected = recorded["answers"]
    if upgraded.environment.get("SAMEGRID_SECRET_KEY") == ANOTHER_KEY:
        expected = under_another_key(upgraded, expected, answers)
    assert without_additions(answers, expected) == expected
    for link, text in recorded["links"].items():
        page = httpx.get(upgraded.url + link, trust_env=False).raise_for_status()
        assert text.encode() in page.content, link
    with http_client(upgraded, cookies=release.read("browser")["cookies"]) as http:
        assert http.get("me").is_success
    with http_client(upgraded) as http:
        assert http.post("session", json={"username": "ada", "password": PASSWORD}).is_success
    attempt = recorded["unfinished"]
    with socket_to(upgraded, **recorded["headers"]) as connection:
        assert Socket(connection).play(attempt, attempt["rest"], after=2)["result"]["ranked"]


@every_release
def test_a_seed_gives_the_puzzle_that_it_gave(release):
    for old in release.read("seeds"):
        recipe = {key: old[key] for key in ("size", "seed", "generator")}
        new = puzzles.generate(old["game"], difficulty=old["asked_difficulty"], **recipe)
        assert without_additions(new, old) == old
