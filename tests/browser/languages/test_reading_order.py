"""Where signs, units and line ends fall, which neither a box's size nor axe-core shows."""

import pytest
from playwright.sync_api import expect

from samegrid.base.languages.choosing import language_named
from tests.browser.competition.steps import LONGEST_NAME, MIXED_NAME, finished_by
from tests.browser.languages.tour import SMALL, Tour
from tests.browser.layout import on_every_screen, page_box
from tests.browser.racing import attempt_of, play, route_of, seated_bots
from tests.support.client import Client, solving_moves

_BOX_OF_MATCH = """(element, pattern) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const at = texts.currentNode.data.search(new RegExp(pattern, "u"));
    if (at < 0) continue;
    const range = new Range();
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + 1);
    return range.getBoundingClientRect().toJSON();
  }
}"""
DIGIT, LETTER = r"\d", r"\p{L}"


def box_of(locator, pattern):
    """Of the first character that matches."""
    return locator.evaluate(_BOX_OF_MATCH, pattern)


@pytest.fixture
def arabic(visit, site):
    return Tour(visit(360, 640, locale="ar"), site, language_named("ar"))


def test_in_arabic_a_margins_sign_is_left_of_its_digits_and_its_unit_further_left(arabic, site):
    address = f"/r/{arabic.post('races', **SMALL)['code']}"
    (ravi,) = seated_bots(site, address, "Ravi")
    arabic.page.goto(address)
    arabic.post(f"{route_of(address)}/start")
    arabic.visitor.wait_for_table()
    arabic.finish(arabic.visitor.race()["my_attempt"])
    site.advance(5)
    play(ravi, address, solving_moves(attempt_of(ravi, address)))
    for selector in (".podium .margin", ".standings td small"):
        margin = arabic.page.locator(selector).first
        unit, sign, digit = (box_of(margin, part)["x"] for part in (LETTER, "[+]", DIGIT))
        assert unit < sign < digit


def test_in_arabic_a_plots_unit_is_read_after_its_number(arabic):
    arabic.finish(arabic.visitor.open_attempt(SMALL))
    arabic.wait_for(".sharing")
    arabic.page.goto("/statistics/futoshiki")
    tick = arabic.page.locator(".record-plot .scale").first
    assert box_of(tick, LETTER)["x"] < box_of(tick, DIGIT)["x"]
    assert box_of(tick, DIGIT)["right"] < page_box(arabic.visitor, ".record-plot > svg >> nth=0")[0]


def test_in_arabic_a_field_runs_right_to_left_until_its_text_says_otherwise(arabic):
    arabic.page.goto("/tournaments/new")
    field = arabic.page.locator("[name=name][placeholder]")
    expect(field).to_have_css("direction", "rtl")
    field.evaluate("(field) => field.value = 'Spring'")
    expect(field).to_have_css("direction", "ltr")


def test_in_japanese_an_examples_caption_breaks_only_after_its_verdict(visit):
    visitor = visit(locale="ja")
    visitor.page.goto("/play/chain")
    visitor.page.locator("[data-dialog=rules]").first.click()
    captions = visitor.page.locator("dialog[open] .examples figcaption")
    for _ in on_every_screen(visitor):
        for caption in captions.all():
            first, last = (box_of(caption, part) for part in ("(?<=\uff1a).", ".$"))
            assert first["y"] == last["y"], caption.inner_text()


def test_an_emblem_stays_beside_the_longest_name_in_a_heading(phone, site):
    host = Client(site, LONGEST_NAME)
    race, friends = host.post("races", **SMALL), host.get("friends")
    for address in (race["url"], friends["invite_url"], f"/players/{host.id}"):
        phone.page.goto(address)
        for _ in on_every_screen(phone):
            emblem = phone.page.locator("h1:visible .emblem").bounding_box()
            first = box_of(phone.page.locator("h1:visible bdi"), LETTER)
            assert emblem["x"] + emblem["width"] <= first["x"], address
            assert first["top"] < emblem["y"] + emblem["height"] / 2 < first["bottom"], address


@pytest.mark.parametrize("code", ["en", "ar"])
def test_a_question_mark_stays_with_the_name_before_it(visit, site, code):
    visitor = visit(locale=code)
    for name in ("Maximiliane-Charlotte Wu", "عبد الرحمن بن محمد علي", MIXED_NAME):
        sender, attempt = finished_by(name, site, **SMALL)
        visitor.page.goto(sender.post("challenges", attempt=attempt["id"])["url"])
        for width in on_every_screen(visitor):
            mark = box_of(visitor.page.locator("h1:visible"), "[?\u061f]")
            assert mark["y"] + mark["height"] / 2 < page_box(visitor, "#sender")[3], (name, width)
