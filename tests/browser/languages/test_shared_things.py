"""What one feed or one link carries to readers of different languages."""

from playwright.sync_api import expect

from tests.browser.languages.tour import SMALL
from tests.support.client import Client
from tests.translations import pseudo


def test_a_name_that_comes_over_the_socket_is_worded_for_its_reader(visit, site):
    host = Client(site, "Ravi")
    code = host.post("races", **SMALL)["code"]
    (leaver := Client(site, "Pia")).post(f"races/{code}/join")
    pages = {}
    for language in ("en", pseudo.CODE):
        visitor = visit(360, 640, locale=language)
        visitor.api("POST", "players", {"name": "Olive"})
        visitor.api("POST", f"races/{code}/join", {})
        visitor.page.goto(f"/r/{code}")
        pages[language] = visitor.page.locator("main")
        expect(pages[language]).to_contain_text("Pia")
    host.post(f"races/{code}/hide-name", player=leaver.id)
    expect(pages["en"]).to_contain_text("Hidden name")
    expect(pages[pseudo.CODE]).to_contain_text(pseudo.disguised("Hidden name"))


def test_a_copied_link_names_its_sharers_language(visit, site):
    visitor = visit(360, 640, locale=pseudo.CODE, permissions=["clipboard-read", "clipboard-write"])
    visitor.api("POST", "players", {"name": "Olive"})
    race = visitor.api("POST", "races", SMALL)
    visitor.page.goto(f"/r/{race['code']}")
    visitor.page.locator("#copy").click()
    expect(visitor.page.locator("#copied")).not_to_be_empty()
    copied = visitor.page.evaluate("navigator.clipboard.readText()")
    assert copied == f"{race['url']}?lang={pseudo.CODE}"
