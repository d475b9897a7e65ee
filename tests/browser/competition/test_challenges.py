from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import expect

from tests.browser.competition.steps import (
    LONGEST_NAME,
    assert_well_made,
    finish,
    finished_by,
    named,
)
from tests.browser.layout import page_box
from tests.support.site import Site

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied(visitor, button):
    visitor.page.evaluate("navigator.clipboard.writeText('')")
    visitor.button(button).click()
    visitor.page.wait_for_function("navigator.clipboard.readText()")
    expect(visitor.page.get_by_role("status").filter(has_text="copied").last).to_be_visible()
    return visitor.page.evaluate("navigator.clipboard.readText()")


def accept(visitor):
    visitor.button("Start same challenge").click()
    visitor.wait_for_table()


def test_a_challenge_goes_to_a_friend_and_the_reply_comes_back(visit, site):
    ada, ben = named(visit(**CLIPBOARD), "Ada"), visit(360, 640, **CLIPBOARD)
    puzzle = ada.start("futoshiki", size=4)["chart"]["puzzle"]
    finish(ada, site, after_s=600)
    score = ada.attempt()["result"]["score"]
    assert ada.api("GET", "challenges")["sent"] == []
    link = copied(ada, "Copy challenge link")
    listing = ada.another_tab()
    listing.page.goto("/challenges")
    expect(listing.page.get_by_text("No replies yet")).to_be_visible()

    ben.page.goto(link)
    expect(ben.page.get_by_role("heading", level=1)).to_have_text("Can you beat Ada?")
    expect(ben.page.locator(".shared")).to_contain_text(f"Score, checked{score}")
    expect(ben.page.get_by_role("gridcell")).to_have_count(0)
    assert_well_made(ben)
    ben.page.set_viewport_size({"width": 360, "height": 640})
    ben.page.get_by_label("Your name").fill(LONGEST_NAME)
    accept(ben)
    assert ben.attempt()["chart"]["puzzle"] == puzzle
    expect(ben.page.locator(".to-beat")).to_contain_text("Time to beat: 10:")
    assert page_box(ben, ".to-beat")[3] <= 640
    expect(ada.page.locator(".replies")).to_contain_text("Started")

    first = ben.winning_moves()[0]
    ben.send_moves([{**first, "digit": first["digit"] % 4 + 1}])
    finish(ben, site)
    difference = score - ben.attempt()["result"]["score"]
    assert difference > 0
    verdict = f"\N{MINUS SIGN}{difference}"
    expect(ben.page.locator(".result h2")).to_contain_text("You beat Ada by ")
    expect(ben.page.locator(".versus h3")).to_have_text(f"Lower: {verdict}")
    expect(ben.page.locator(".versus")).to_contain_text(f"Ada {score} in 10:")
    expect(ben.page.locator(".versus")).to_contain_text("You were quicker by")
    for sender in (ada, listing):
        expect(sender.page.locator(".replies")).to_contain_text(f"Won · Score {verdict}")
    assert_well_made(listing)

    reply = copied(ben, "Copy challenge link").rpartition("/")[2]
    assert ben.api("GET", f"challenges/{reply}")["score"] == score - difference
    with ben.page.expect_download() as download:
        ben.button("Download result card").click()
    with Image.open(download.value.path()) as card:
        assert (card.format, card.size) == ("PNG", (1200, 630))
    expect(ben.page.get_by_alt_text("Your result card")).to_have_js_property("naturalWidth", 1200)
    assert_well_made(ben)

    ada.page.reload()
    expect(ada.page.locator(".replies")).to_contain_text(LONGEST_NAME)


def test_a_portable_link_opens_the_same_chart_on_an_empty_server(visit, site, tmp_path):
    ada = visit(**CLIPBOARD)
    puzzle = ada.start("futoshiki", size=4)["chart"]["puzzle"]
    finish(ada, site)
    ada.page.get_by_text("Preview the card").click()
    link = urlsplit(copied(ada, "Copy link for any site"))
    with Site(tmp_path) as elsewhere:
        ben = visit(url=elsewhere.url)
        ben.page.goto(f"{link.path}?{link.query}")
        expect(ben.page.locator(".shared")).to_contain_text("not checked")
        accept(ben)
        assert ben.attempt()["chart"]["puzzle"] == puzzle
        ben.send_moves(ben.winning_moves())
        expect(ben.page.locator(".versus h3")).to_have_text("Tied: ±0")
        expect(ben.page.locator(".versus")).not_to_contain_text("quicker")
        ben.page.close()


def test_a_broken_link_offers_ordinary_play_on_the_same_page(phone):
    phone.page.goto("/challenge?game=futoshiki&seed=123&size=5&score=97.5")
    expect(phone.page.get_by_role("alert").first).to_contain_text('not "97.5"')
    assert_well_made(phone)
    phone.button("Start").click()
    phone.wait_for_table()


def test_on_plain_http_sharing_shows_the_text_and_claims_no_copy(visit, site):
    ada = named(visit(), "Ada")
    attempt = ada.start("futoshiki", size=4)
    finish(ada, site)
    cookies = [{**cookie, "domain": "samegrid.test"} for cookie in ada.page.context.cookies()]
    ada.page.context.add_cookies(cookies)
    ada.page.goto(f"http://samegrid.test:{site.port}/play/futoshiki?attempt={attempt['id']}")
    assert ada.page.evaluate("[navigator.share, navigator.clipboard]") == [None, None]
    ada.page.evaluate("() => { document.execCommand = () => false }")
    ada.button("Share challenge").click()
    text = ada.page.get_by_label("Text to copy").input_value()
    assert text.startswith("I solved")
    assert f"http://samegrid.test:{site.port}/c/" in text
    assert "copied" not in ada.page.locator("body").inner_text().lower()


def test_a_burst_is_held_and_shares_its_puzzle_without_a_score(visit, site):
    ada = visit(**CLIPBOARD)
    attempt = ada.start("futoshiki", size=7)
    moves = ada.winning_moves()
    site.set_clock_ms(attempt["started_at"])
    ada.send_moves(moves)
    expect(ada.page.locator(".outcome")).to_contain_text("waiting for a check")
    expect(ada.button("Download result card")).to_have_count(0)
    code = copied(ada, "Copy puzzle link").rpartition("/")[2]
    assert ada.api("GET", f"challenges/{code}")["score"] is None
    ada.button("Next puzzle").click()
    expect(ada.page.locator(".sharing")).to_have_count(0)
    assert ada.attempt()["ranked"]


def test_a_second_try_and_the_link_itself_are_compared_by_the_first_finish(desktop, site):
    ada, attempt = finished_by("Ada", site, after_s=600, game="futoshiki", size=4, seed=31)
    page, claim = desktop.page, attempt["result"]["score"] - 2
    for own in ("You", "Your first try"):
        page.goto(f"/challenge?game=futoshiki&seed=31&size=4&score={claim}")
        accept(desktop)
        finish(desktop, site)
        expect(page.locator(".outcome .versus h3")).to_have_text("Better: +2")
        expect(page.locator(".outcome .versus dt")).to_have_text([own, "The link"])

    code = ada.post("challenges", attempt=attempt["id"])["code"]
    page.goto(f"/c/{code}")
    expect(page.locator(".versus")).to_contain_text("You were quicker by")
    ada.request("PATCH", "me", json={"name": "Adeline"})
    expect(page.locator(".versus dt")).to_have_text(["Your first try", "Adeline, checked"])
    assert_well_made(desktop)
    desktop.button("Reply with your result").click()
    expect(page.locator(".outcome .versus h3")).to_have_text("Tied: ±0")
    assert len(ada.get(f"challenges/{code}")["replies"]) == 1


def test_a_race_finish_can_be_sent_on_as_a_challenge(visit, site):
    ada = visit(**CLIPBOARD)
    ada.host(game="futoshiki", size=4)
    ada.button("Start race").click()
    ada.wait_for_table()
    finish(ada, site)
    code = copied(ada, "Copy challenge link").rpartition("/")[2]
    finished_by("Ben", site, challenge=code)
    expect(ada.page.locator(".replies")).to_contain_text("Score ±0")
