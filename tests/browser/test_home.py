import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults


@pytest.mark.parametrize("address", ["/", "/nowhere", "/r/AAAAAA"])
def test_the_page_fits_and_is_accessible(desktop, address):
    desktop.page.goto(address)
    assert desktop.accessibility_faults() == []
    assert layout_faults(desktop) == []
    if address != "/":
        desktop.forgive("status of 404")


def test_home_leads_to_an_unfinished_puzzle_and_to_a_race_by_its_code(desktop, phone):
    attempt = phone.start("futoshiki", atlas=3)
    phone.page.goto("/")
    expect(phone.page.locator("main h2").first).to_have_text("Unfinished")
    phone.page.get_by_role("link", name="Futoshiki 4×4 · No. 3").tap()
    assert phone.attempt()["id"] == attempt["id"]

    code = desktop.host(game="futoshiki", size=4).rpartition("/")[2]
    phone.page.goto("/")
    phone.page.get_by_label("Have a race code").fill(f" {code.lower()}")
    phone.button("Join").tap()
    expect(phone.page.get_by_role("heading", level=1)).to_contain_text("invites you to a race")


def test_the_site_can_be_installed(desktop):
    desktop.page.goto("/")
    sizes = desktop.page.evaluate("""async () => {
      const {href} = document.querySelector("link[rel=manifest]");
      const {icons} = await (await fetch(href)).json();
      return Promise.all(icons.map(async ({src, sizes}) => {
        const image = await createImageBitmap(await (await fetch(new URL(src, href))).blob());
        return [sizes, `${image.width}x${image.height}`];
      }));
    }""")
    assert dict(sizes) == {"192x192": "192x192", "512x512": "512x512"}


def test_play_starts_a_small_easy_puzzle_in_one_tap_and_back_returns_home(phone):
    phone.page.goto("/")
    play = phone.page.locator("#play")
    for first_screen in (play, phone.page.locator(".hero .diagram"), phone.button("Race a friend")):
        expect(first_screen).to_be_in_viewport(ratio=1)
    play.tap()
    phone.wait_for_table()
    chart = phone.attempt()["chart"]
    assert (chart["size"], chart["difficulty"]) == (4, "easy")
    phone.page.go_back()
    expect(play).to_be_visible()


def test_a_link_from_elsewhere_starts_nothing(phone):
    phone.page.goto("/play/compass?start")
    expect(phone.button("Start")).to_be_in_viewport(ratio=1)
    expect(phone.page.get_by_role("radio", name="Easy")).to_be_checked()
    expect(phone.page.locator("#choose").get_by_label("Puzzle number")).to_be_hidden()
    assert "sessionid" not in [cookie["name"] for cookie in phone.page.context.cookies()]


def test_a_puzzle_that_reopens_offers_a_new_one_and_a_dismissed_one_stays_away(phone):
    first = phone.start("futoshiki", size=4, seed=1)
    phone.page.goto("/play/futoshiki")
    expect(phone.button("Start a new one")).to_be_in_viewport(ratio=1)
    phone.button("Start a new one").tap()
    expect(phone.button("Start a new one")).to_have_count(0)
    assert phone.attempt()["id"] != first["id"]

    phone.page.goto("/")
    for press in ("Dismiss", "Undo"):
        phone.button(press).first.tap()
    for left in (2, 1):
        expect(phone.button("Dismiss")).to_have_count(left)
        phone.button("Dismiss").first.tap()
    expect(phone.button("Undo")).to_have_count(2)
    phone.page.goto("/play/futoshiki", wait_until="networkidle")
    expect(phone.button("Start")).to_be_visible()
