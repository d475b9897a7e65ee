import re

import pytest
from django.template.loader import render_to_string

from samegrid.web.games import page_games
from tests.support.client import Client, http_client


@pytest.fixture
def stranger(site):
    with http_client(site) as client:
        yield lambda path: client.get(site.url + path)


@pytest.fixture
def host(site):
    return Client(site, "<i>Ada</i>")


@pytest.fixture
def code(host):
    return host.post("races", game="futoshiki", size=4, seed=5)["code"]


def test_no_page_makes_a_player_or_holds_inline_script_or_style(stranger, code):
    plays = [f"/play/{name}{query}" for name in page_games() for query in ("", "?atlas=1")]
    for path in ["/", f"/r/{code}", *plays]:
        page = stranger(path)
        assert page.status_code == 200
        assert "sessionid" not in page.cookies
        assert not re.search(r"<style|\s(style|on[a-z]+)=", page.text), path
        for script in re.findall("<script[^>]*>", page.text):
            assert "src=" in script or 'type="application/json"' in script


def test_a_preview_of_a_race_gets_a_title_and_a_picture_but_no_seat(stranger, host, code, site):
    page = stranger(f"/r/{code.lower()}").text
    assert 'og:title" content="Race &lt;i&gt;Ada&lt;/i&gt; at Futoshiki"' in page
    assert "<i>Ada" not in page
    assert "givens" not in page
    picture = re.search(f'og:image" content="{site.url}([^"]+)"', page)[1]
    assert stranger(picture).headers["content-type"] == "image/png"
    assert len(host.get(f"races/{code}")["players"]) == 1


@pytest.mark.parametrize("typed", ["ab2cd3", " AB2 CD3 ", "https://example.org/r/ab2cd3/?from=x"])
def test_a_typed_code_or_a_pasted_link_leads_to_the_race(stranger, typed):
    assert stranger(f"/r?code={typed}").headers["location"] == "/r/AB2CD3"


@pytest.mark.parametrize("path", ["/r/AAAAAA", "/r/%00", "/r", "/r?code=%2F%2F"])
def test_an_unknown_race_says_so_and_asks_for_the_code_again(stranger, path):
    page = stranger(path)
    assert page.status_code == 404
    assert "No race has that code" in page.text
    assert 'name="code"' in page.text


def test_a_link_presets_size_and_seed(stranger):
    page = stranger("/play/Futoshiki?size=6&seed=0&utm_source=chat").text
    assert 'value="6" checked' in page
    assert 'name="seed" value="0"' in page
    assert "must be" not in page


@pytest.mark.parametrize(
    "query",
    ["size=9", "size=²", "seed=-1", "seed=1.5", f"seed={2**53}", "atlas=0", "atlas=97", "goal=x"],
)
def test_a_bad_value_in_a_link_is_named_and_play_is_still_offered(stranger, query):
    page = stranger(f"/play/futoshiki?{query}")
    assert page.status_code == 200
    parameter = query.partition("=")[0]
    name = {"seed": "puzzle number", "atlas": "number in the collection"}.get(parameter, parameter)
    assert f"link&#x27;s {name} must be" in page.text
    assert 'value="5" checked' in page.text


def test_an_unknown_game_gets_the_site_s_own_404_page(stranger):
    page = stranger("/play/chess")
    assert page.status_code == 404
    assert "There is no such page" in page.text


@pytest.mark.parametrize("template", ["403.html", "500.html"])
def test_error_pages_need_no_request_and_no_database(template):
    assert "Go to the home page" in render_to_string(template)


@pytest.mark.django_db
def test_a_visitor_who_is_no_player_yet_is_offered_a_quick_match(client):
    assert "Try a quick match" in client.get("/").text
