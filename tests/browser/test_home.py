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
    phone.page.get_by_role("link", name="Futoshiki 4×4, No. 3").tap()
    assert phone.attempt()["id"] == attempt["id"]

    code = desktop.host(game="futoshiki", size=4).rpartition("/")[2]
    phone.page.goto("/")
    phone.page.get_by_label("Have a race code?").fill(f" {code.lower()}")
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
