import pytest
from playwright.sync_api import expect

from samegrid.base.languages.choosing import language_named
from tests.browser.languages.tour import SMALL, Tour
from tests.browser.layout import page_box


@pytest.mark.essential
def test_two_racers_each_have_their_own_language_and_the_same_board(visit, site):
    german = Tour(visit(360, 640, locale="de-DE"), site, language_named("de"))
    arabic = Tour(visit(360, 640, locale="es"), site, language_named("ar"))
    route = f"races/{german.post('races', **SMALL)['code']}"
    arabic.post(f"{route}/join")
    for racer in (german, arabic):
        racer.page.goto(route.replace("races", "/r"))
    arabic.page.locator(".site-head [data-dialog=settings]").click()
    with arabic.page.expect_event("load"):
        arabic.visitor.button("العربية").click()
    german.press("Start race")

    for racer, direction in ((german, "ltr"), (arabic, "rtl")):
        racer.visitor.wait_for_table()
        expect(racer.page.locator("html")).to_have_attribute("dir", direction)
        expect(racer.visitor.field("save")).to_have_text(racer.said("Saved")[0])
        first, second = (page_box(racer.visitor, f"[role=gridcell] >> nth={n}") for n in (0, 1))
        assert first[0] < second[0]
    assert len({german.said("Saved")[0], arabic.said("Saved")[0], "Saved"}) == 3
