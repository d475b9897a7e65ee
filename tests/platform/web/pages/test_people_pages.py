"""The account, profile and club pages, as the server writes them."""

import re

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from samegrid.domain.clubs.models import Membership
from samegrid.domain.play.models import Attempt, FirstFinish
from samegrid.domain.players.models import Player
from tests.support.embedded import embedded

pytestmark = pytest.mark.django_db


@pytest.fixture
def ada(new_player):
    return new_player("Ada", by_cookie=True)


@pytest.fixture
def club(ada):
    made = ada.post("clubs", name='<i>Year "7"</i>')
    invite = made["invite_url"].rpartition("/")[2]
    return {"invite": invite, "route": f"clubs/{made['id']}", "page": f"/clubs/{made['id']}"}


def words(response):
    main = response.text.partition("<main>")[2].partition("</main>")[0]
    return " ".join(re.sub("<[^>]+>", " ", main).split())


def queries(browser, path):
    assert browser.get(path).status_code == 200
    with CaptureQueriesContext(connection) as made:
        browser.get(path)
    return len(made)


def test_looking_makes_nothing_and_needs_no_inline_script_or_style(ada, club, clock):
    ada.finish(ada.open(size=4, seed=1))
    ada.post(f"{club['route']}/charts", game="futoshiki", size=4, closes_at=clock.ms + 1000)
    tables = (Player, Attempt, Membership, Session)
    before = [table.objects.count() for table in tables]
    public = ["/account", "/account/reset?username=a&code=b", "/clubs", f"/players/{ada.id}"]
    visits = [(Client(), path) for path in [*public, f"/clubs/join/{club['invite']}"]]
    for browser, path in visits + [(ada.http, path) for path in [*public, club["page"]]]:
        page = browser.get(path)
        assert page.status_code == 200
        assert not re.search(r"<style|<script>|<i>|\s(style|on[a-z]+)=", page.text), path
    assert [table.objects.count() for table in tables] == before


def test_an_invitation_has_preview_tags_and_takes_the_owner_straight_to_the_club(ada, club):
    address = f"/clubs/join/{club['invite'].upper()}"
    page = Client().get(address).text
    assert 'og:title" content="Join &lt;i&gt;Year &quot;7&quot;&lt;/i&gt;"' in page
    assert 'og:description" content="Ada invites you' in page
    assert ada.http.get(address)["Location"] == club["page"]


def test_what_is_gone_or_not_ones_own_is_explained(ada, club, new_player):
    ada.post(f"{club['route']}/invite")
    outsider = new_player(by_cookie=True)
    for path, heading in {
        f"/clubs/join/{club['invite']}": "This invitation does not work",
        "/clubs/join/%00": "This invitation does not work",
        club["page"]: "You are not in this club",
        "/clubs/%00": "You are not in this club",
        "/players/%00": "There is no such player",
    }.items():
        for browser in (outsider.http, Client()):
            page = browser.get(path)
            assert (page.status_code, words(page)[: len(heading)]) == (404, heading)


def test_only_the_owner_gets_the_link_and_everyones_progress(ada, club, clock, new_player):
    quick, slow = (new_player("Sam", by_cookie=True) for _ in range(2))
    for pupil in (quick, slow):
        pupil.post("clubs/join", invite=club["invite"])
    set_chart = {"game": "futoshiki", "size": 4, "closes_at": clock.ms + 100_000}
    [task] = ada.post(f"{club['route']}/charts", **set_chart)["set_charts"]
    quick.finish(quick.post("attempts", set_chart=task["id"]), after_s=61.5)

    panel = embedded(ada.http.get(club["page"]).text)
    [shown], rows = panel["tasks"], panel["grid"]["rows"]
    assert (shown["finished"], shown["others"]) == (1, ["1 not started"])
    grid = {
        row["player"]["tag"]: [(cell["status_in_words"], cell["time"]) for cell in row["cells"]]
        for row in rows
    }
    assert grid == {
        f"#{quick.id[:4]}": [("Finished", "1:01.5")],
        f"#{slow.id[:4]}": [("Not started", None)],
    }
    assert all(row["player"]["has_namesake"] for row in rows)
    members = slow.http.get(club["page"]).text
    assert club["invite"] not in members
    assert panel["join_code"] not in members
    assert "1:01.5" not in members


def test_no_page_asks_more_of_the_database_as_its_rows_grow(ada, club, clock, new_player, run):
    def grow():
        pupil = new_player()
        pupil.post("clubs/join", invite=club["invite"])
        set_chart = {"game": "futoshiki", "size": 4, "closes_at": clock.ms + 100_000}
        task = ada.post(f"{club['route']}/charts", **set_chart)["set_charts"][0]
        pupil.finish(pupil.post("attempts", set_chart=task["id"]))
        race = f"races/{ada.post('races', game='futoshiki', size=4)['code']}"
        pupil.post(f"{race}/join")
        run(race)
        for racer in (ada, pupil):
            racer.finish(racer.get(race)["my_attempt"])
        ada.post("clubs", name="Another")
        ada.post("tokens", label="Another")

    clock.advance(60)
    paths = ["/account", "/clubs", club["page"], f"/players/{ada.id}"]
    grow()
    few = [queries(ada.http, path) for path in paths]
    for _ in range(3):
        grow()
    assert [queries(ada.http, path) for path in paths] == few
    for path, name in zip(paths[2:], ("panel", "page"), strict=True):
        races = embedded(ada.http.get(path).text, name)["races"]
        assert [race["own"] for race in races] == [{"rank": 1, "finished": True, "among": 2}] * 4


def test_a_profile_pages_its_finishes_and_marks_those_that_do_not_count(ada):
    ada.patch("me/privacy", open_profile=True)
    for number in range(1, 22):
        ada.finish(ada.open(atlas=number), after_s=0.1 if number == 21 else 60 + number)
    FirstFinish.objects.filter(time_ms=61_000).update(superseded=True)

    def page(number):
        return words(Client().get(f"/players/{ada.id}", {"page": number}))

    assert f"Ada #{ada.id[:4]}" in page(1)
    assert "19 finishes · best 1:02.0 · usually 1:11.0" in page(1)
    assert re.search(r"No\. 21 [\w ]+ Waiting for a check 0:00\.1", page(1))
    assert "No. 1 " not in page(1)
    assert re.search(r"No\. 1 [\w ]+ Seen before 1:01\.0", page(2))
    assert page(99) == page(2)
    assert page(0) == page("x") == page("9" * 5000) == page(1)


@pytest.mark.parametrize(
    ("asked", "followed"),
    [
        ("/clubs", "/clubs"),
        ("//elsewhere.example", "/account"),
        ("/\\elsewhere.example", "/account"),
        ("https://elsewhere.example", "/account"),
        ("javascript:alert(1)", "/account"),
    ],
)
def test_signing_in_leads_on_only_within_the_site(asked, followed):
    assert f'{{"next": "{followed}"}}' in Client().get("/account", {"next": asked}).text


@pytest.mark.parametrize("path", ["/account", "/account/reset"])
def test_mail_is_offered_only_where_it_is_set_up(settings, path):
    for settings.MAIL_IS_SET_UP in (True, False):
        assert ("e-mail" in words(Client().get(path)).lower()) == settings.MAIL_IS_SET_UP
