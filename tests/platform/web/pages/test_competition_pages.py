"""The challenge, daily and leaderboard pages, as the server writes them."""

import html
import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from samegrid.base.durations import written_time
from samegrid.domain.challenges.models import Challenge
from samegrid.domain.charts.models import Chart
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.domain.races.models import Entry
from samegrid.web.panels import leaderboard
from tests.support.embedded import embedded, rows_of

pytestmark = pytest.mark.django_db

PORTABLE = "game=futoshiki&seed=123&size=5&score=978"
AS_MADE = "seed=123&size=5&score=978&game=futoshiki"


def read(path, player=None, status=200):
    page = (player.http if player else Client()).get(path)
    assert page.status_code == status, path
    return html.unescape(page.text)


def tag(page, name):
    return re.search(f'(?:property|name)="{name}" content="([^"]*)"', page)[1]


def rows(page):
    """Rank and name of each row of a leaderboard."""
    return [row[:2] for row in rows_of(embedded(page)["table"])]


def challenge_by(player, **request):
    player.finish(attempt := player.open(**request), after_s=83.4)
    return player.post("challenges", attempt=attempt["id"])


@pytest.fixture
def me(new_player):
    return new_player("Me", by_cookie=True)


def test_fetching_any_link_again_and_again_makes_nothing(ada, ben, lobby, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    sent = challenge_by(ada, seed=7)
    race, verified = f"/r/{lobby.rpartition('/')[2]}", f"/c/{sent['code']}"
    links = [
        *("/", "/daily", "/daily/futoshiki", "/challenges", "/leaderboards"),
        *("/daily/calendar", "/week"),
        *("/leaderboards?board=atlas", f"/leaderboards?chart={sent['chart']}"),
        *(verified, f"/challenge?{PORTABLE}", "/challenge?game=futoshiki", race),
        *(f"{verified}/card.png", f"/challenge/card.png?{PORTABLE}", f"{race}/card.png"),
    ]

    def stored():
        return [model.objects.count() for model in (Player, Attempt, Chart, Entry)]

    before, chat_app = stored(), Client()
    for link in links * 3:
        assert chat_app.get(link).status_code == chat_app.head(link).status_code == 200, link
    assert stored() == before
    assert ada.get(f"challenges/{sent['code']}")["replies"] == []
    assert ben.post("attempts", challenge=sent["code"])["ranked"]


def test_previews_name_their_cards_by_whole_address_and_size(ada, lobby):
    verified, race = f"/c/{challenge_by(ada)['code']}", f"/r/{lobby.rpartition('/')[2]}"
    cards = {
        verified: f"{verified}/card.png",
        race: f"{race}/card.png",
        f"/challenge?{PORTABLE}&utm_source=chat": f"/challenge/card.png?{AS_MADE}",
    }
    for link, card in cards.items():
        page = read(link)
        assert tag(page, "og:image") == tag(page, "twitter:image") == f"http://testserver{card}"
        assert (tag(page, "og:image:width"), tag(page, "og:image:height")) == ("1200", "630")
    assert tag(page, "og:url") == f"http://testserver/challenge?{AS_MADE}"


def test_a_verified_link_shows_the_result_and_nothing_of_the_puzzle(me):
    sent = challenge_by(me, seed=987654321, difficulty="easy")
    for viewer in (None, me):
        page = read(f"/c/{sent['code'].lower()}", viewer)
        assert tag(page, "og:title") == "Me solved Futoshiki 5×5 · Easy in 1:23.4"
        assert "1:23.4" in page
        assert not re.search("987654321|givens", page)


def test_the_lists_say_when_a_challenge_was_sent_and_how_each_reply_did(me, new_player):
    friend = new_player("Quillon", by_cookie=True)
    sent = challenge_by(me)
    Challenge.objects.update(created_at=1_700_000_000_000)
    friend.finish(friend.post("attempts", challenge=sent["code"]), after_s=7200)
    for viewer, side in ((me, "sent"), (friend, "received")):
        [listed] = embedded(read("/challenges", viewer))[side]
        [reply] = listed["replies"]
        assert (listed["created_at"], listed["time"]) == (1_700_000_000_000, "1:23.4")
        assert (reply["time"], reply["comparison"]["outcome"]) == ("2:00:00", "tied")
    assert "Quillon" not in read(f"/c/{sent['code']}")


def test_a_shared_puzzle_shows_no_score(ada):
    ada.finish(attempt := ada.open(), after_s=1)
    code = ada.post("challenges", attempt=attempt["id"], puzzle_only=True)["code"]
    page = read(f"/c/{code}")
    assert "sent you a puzzle" in page
    assert "verified" not in page


def test_an_attempt_tells_its_owner_alone_of_the_link_made_from_it(ada, ben):
    ada.finish(attempt := ada.open())
    path = f"attempts/{attempt['id']}/challenge"
    assert ada.get(path) == {"challenge": None}
    ada.post("challenges", attempt=attempt["id"], puzzle_only=True)
    made = ada.post("challenges", attempt=attempt["id"])
    assert ada.get(path) == {"challenge": made}
    assert ben.refusal(path, "GET")[0] == 404


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (f"/challenge?{PORTABLE}.5", 'score must be a whole number, not "978.5"'),
        (f"/challenge?{PORTABLE}9", "score 9,789 is not possible"),
        (f"/challenge?{PORTABLE}&seed=4", "puzzle number more than once"),
        (f"/challenge?{PORTABLE.replace('futoshiki', 'chess')}", 'no game "chess"'),
        ("/challenge", "has no game"),
        ("/c/%00", "Part of the link may be missing"),
    ],
)
def test_a_broken_link_is_explained_above_ordinary_play(link, message):
    page = read(link, status=404 if link.startswith("/c/") else 200)
    assert message in page
    assert ">Start</button>" in page
    assert "card.png" not in page


def test_names_stay_text_on_every_page(new_player):
    sender = new_player('"><b onload=x>', by_cookie=True)
    sent = challenge_by(sender, daily=True)
    for path in (f"/c/{sent['code']}", "/daily", "/leaderboards"):
        page = Client().get(path).text
        assert '"><b onload=x>' in str(embedded(page))
        assert "<b onload" not in page


def test_no_page_asks_the_database_more_as_its_rows_grow(me, new_player, clock):
    clock.set("2027-03-01T09:00Z")
    sent = challenge_by(me, daily=True)
    paths = ["/", "/daily", "/challenges", f"/c/{sent['code']}", "/leaderboards"]
    paths += [f"/leaderboards?chart={sent['chart']}", "/leaderboards?board=atlas&among=played"]
    me.finish(me.open(atlas=1))

    def add_rival(number):
        rival = new_player(f"Rival {number}")
        rival.finish(rival.post("attempts", challenge=sent["code"]))
        me.finish(me.post("attempts", challenge=challenge_by(rival, atlas=number)["code"]))
        challenge_by(me, seed=number)

    def queries(path):
        read(path, me)
        with CaptureQueriesContext(connection) as asked:
            read(path, me)
        return len(asked)

    add_rival(2)
    few = list(map(queries, paths))
    for number in (3, 4, 5):
        add_rival(number)
    assert list(map(queries, paths)) == few
    assert len(rows(read(paths[-1], me))) == 5


def test_a_leaderboard_is_paged_with_shared_ranks_and_ones_own_row(me, new_player, monkeypatch):
    monkeypatch.setattr(leaderboard, "PAGE_SIZE", 2)
    others = [new_player(name) for name in ("A", "Twin", "Twin", "D")]
    for player, seconds in zip([*others, me], (10, 20, 20, 40, 30), strict=True):
        player.finish(attempt := player.open(seed=9), after_s=seconds)
    path = f"/leaderboards?chart={attempt['chart']['id']}"
    assert rows(read(path)) == [(1, "A"), (2, "Twin")]
    assert rows(read(path, me)) == [(1, "A"), (2, "Twin"), (4, "Me")]
    assert rows(read(f"{path}&page=2", me)) == [(2, "Twin"), (4, "Me")]
    assert rows(read(f"{path}&page=99", me)) == [(4, "Me"), (5, "D")]
    both = read(path) + read(f"{path}&page=2")
    assert all(f"#{twin.id[:4]}" in both and f"/players/{twin.id}" in both for twin in others[1:3])


def test_a_leaderboard_narrows_to_a_club_for_its_members_only(me, ada, ben):
    club = me.post("clubs", name="Chess & co")
    ada.post("clubs/join", invite=club["invite_url"].rsplit("/")[-1])
    for seconds, player in enumerate((ben, ada, me), start=10):
        player.finish(player.open(daily=True), after_s=seconds)
    path = f"/leaderboards?club={club['id']}"
    assert rows(read(path, me)) == [(1, "Ada"), (2, "Me")]
    assert "Only a club's members" in read(path)
    assert "Chess" in read(path, me)
    assert "Chess" not in read(path)
    assert rows(read("/leaderboards?among=played", me)) == [(1, "Me")]


def test_a_game_with_goals_has_a_leaderboard_for_each_and_one_for_fewest(ada):
    ada.finish(attempt := ada.open(game="chain", atlas=1))
    path = f"/leaderboards?chart={attempt['chart']['id']}"
    page = read(f"{path}&by=fewest")
    assert "Fewest rods" in page
    assert rows_of(embedded(page)["table"])[0][2] == str(attempt["chart"]["facts"]["minimum"])
    assert rows(page) == rows(read("/leaderboards?board=atlas&game=chain")) == [(1, "Ada")]
    assert rows(read("/leaderboards?board=atlas&game=chain&goal=circuit")) == []


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("board=best", "leaderboard must be daily, atlas or ratings"),
        ("game=chess", 'no game "chess"'),
        ("by=fewest", "order must be time or score"),
        ("page=0", "page must be a whole number"),
        ("day=soon", "year-month-day"),
        ("day=9999-12-31", "has not opened yet"),
        ("chart=%00", "no such puzzle"),
        ("among=played", "not played anyone"),
    ],
)
def test_a_bad_address_is_explained_above_todays_leaderboard(query, message):
    page = read(f"/leaderboards?{query}")
    assert message in page
    assert embedded(page)["name"] == "Futoshiki daily"
    assert embedded(page, "page")["query"] == ""


def test_the_archive_lists_past_days_and_never_today(me, clock):
    clock.set("2027-03-01T09:00Z")
    me.finish(me.open(daily=True))
    clock.set("2027-03-02T09:00Z")
    me.open(daily=True)
    page = read("/daily/futoshiki", me)
    assert re.findall('data-daily="(.*?)"', page) == ["2027-03-01"]
    assert "Solved in 1:00.0" in page
    assert "day=2027-03-01" in read("/leaderboards")
    assert "year-month-day" in read("/daily/futoshiki?before=x")


def test_times_are_written_as_the_scripts_write_them():
    times = [written_time(ms) for ms in (99, 83_499, 3_600_000, 50 * 3_600_000)]
    assert times == ["0:00.0", "1:23.4", "1:00:00", "2 days"]


def test_a_panel_that_is_read_again_is_the_one_that_its_page_came_with(me, ben):
    sent, club = challenge_by(me, daily=True), me.post("clubs", name="Chess")["id"]
    ben.finish(ben.post("attempts", challenge=sent["code"]))
    query = f"?chart={sent['chart']}&by=score"
    routes = {
        "/daily": "dailies",
        "/challenges": "challenges",
        f"/c/{sent['code']}": f"challenges/{sent['code']}",
        f"/leaderboards{query}": f"leaderboard{query}",
    }
    for browser, own in ((Client(), {}), (me.http, {f"/clubs/{club}": f"clubs/{club}"})):
        for path, route in (routes | own).items():
            assert browser.get(f"/api/v1/panels/{route}").json() == embedded(browser.get(path).text)
    assert Player.objects.count() == 2
