"""A browser that last saw an earlier release."""

import pytest
from playwright.sync_api import expect

from tests.browser import digits
from tests.upgrades.releases import every_release


@every_release
@pytest.mark.essential
def test_its_guest_settings_offline_moves_and_portable_link_are_taken_up(release, visit, tmp_path):
    saved, portable = release.read("browser"), release.read("site")["portable"]
    with release.embedded_site(tmp_path) as site:
        guest = visit(url=site.url)
        cookies = [
            {"name": name, "value": value, "url": site.url}
            for name, value in saved["cookies"].items()
        ]
        guest.page.context.add_cookies(cookies)
        guest.page.goto("/help")
        guest.page.evaluate("(saved) => { Object.assign(localStorage, saved); }", saved["storage"])

        guest.page.goto("/play/futoshiki")
        digits.expect_texts(guest, saved["cells"])
        expect(guest.page.locator("html")).to_have_attribute("data-theme", "dark")
        attempt = guest.attempt()
        assert (attempt["moves"], attempt["ranked"]) == (saved["moves"], True)

        guest.page.goto(portable["link"])
        guest.button("Start same challenge").click()
        guest.wait_for_table()
        assert guest.attempt()["chart"]["puzzle"] == portable["puzzle"]
        guest.page.close()
