"""A link previews in its sharer's language, and anew once its contest is over."""

import re
from html import unescape

from django.test import Client

from tests.platform.domain.tournaments.conftest import SMALL, conduct, solve
from tests.support.translated import translate

__all__ = ["translate"]


def preview_of(path, language=""):
    page = Client().get(path, headers={"Accept-Language": language}).text
    found = re.findall(r'"og:(\w+)" content="(?:http://testserver)?([^"]*)"', page)
    return {name: unescape(value) for name, value in found}, re.findall("<title>(.*) ·", page)[0]


def test_the_preview_is_in_the_links_language_and_the_page_in_the_visitors(ada, translate):
    title = "verb::Race {name} at {game}"
    translate("de", {title: "{game} gegen {name}"})
    translate("ja", {title: "{name}と{game}", "game::Chain": "チェーン"})
    path = f"/r/{ada.post('races', game='chain')['code']}"
    preview, shown = preview_of(f"{path}?lang=ja", "de")
    assert (preview["title"], shown) == ("Adaとチェーン", "Chain gegen Ada")
    assert (preview["url"], preview["image"]) == (f"{path}?lang=ja", f"{path}/card.png?lang=ja")
    preview, _ = preview_of(f'{path}?lang="><b>', "de")
    assert (preview["title"], preview["url"]) == ("Race Ada at Chain", path)


def test_a_finished_race_has_a_new_link_and_a_new_picture(ada, ben, clock):
    code = ada.post("races", game="futoshiki", size=4)["code"]
    ben.post(f"races/{code}/join")
    ben.post(f"races/{code}/ready", ready=True)
    before, _ = preview_of(f"/r/{code}")
    ada.post(f"races/{code}/start")
    clock.advance(10)
    for racer in (ada, ben):
        racer.post(f"races/{code}/resign")
    check_is_new(f"/r/{code}", before)


def test_a_finished_tournament_has_a_new_link_and_a_new_picture(ada, ben, clock):
    code = ada.post("tournaments", name="Cup", format="rounds", rounds=[SMALL] * 2)["code"]
    ben.post(f"tournaments/{code}/join")
    before, _ = preview_of(f"/t/{code}")
    ada.post(f"tournaments/{code}/start")
    clock.advance(3)
    conduct()
    clock.advance(20)
    solve(ada, f"tournaments/{code}")
    assert preview_of(f"/t/{code}")[0]["image"] == before["image"]
    ada.post(f"tournaments/{code}/end")
    check_is_new(f"/t/{code}", before)


def check_is_new(path, before):
    after, _ = preview_of(path)
    for part in ("url", "image"):
        assert after[part] == f"{before[part]}?over=1"
        assert Client().get(after[part]).status_code == 200
