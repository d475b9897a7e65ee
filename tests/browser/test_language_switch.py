import re

import pytest
from playwright.sync_api import expect

from tests.support.addresses import BEHIND_A_PROXY
from tests.support.site import Site
from tests.translations.pseudo import CODE, disguised, write_pseudo_language


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translations")
    write_pseudo_language(folder)
    environment = {"SAMEGRID_TRANSLATIONS": str(folder), **BEHIND_A_PROXY}
    with Site(tmp_path_factory.mktemp("site"), **environment) as site:
        yield site


@pytest.mark.parametrize("address", ["/daily", "/no/such/page"])
def test_a_globe_leads_out_of_a_language_that_cannot_be_read(visit, address):
    child = visit(320, 568, touch=True, locale=CODE)
    page = child.page
    page.goto(address)
    assert not re.search("[A-Za-z]", page.get_by_role("heading", level=1).inner_text())
    globe = page.locator(".site-head").get_by_label(disguised("Language"))
    expect(globe).to_be_in_viewport(ratio=1)
    globe.tap()
    child.button("English").tap()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert page.url.endswith(address)

    child.button("More").tap()
    page.get_by_role("dialog").get_by_role("button", name="Language").tap()
    expect(page.get_by_role("dialog")).to_have_accessible_name("Language")
    expect(child.button("English")).to_have_attribute("aria-current", "true")
    child.forgive("404")
