import pytest
from django.test import Client

from samegrid.base.languages.choosing import language_named, speaking
from samegrid.base.saying import say
from samegrid.web.languages import language_asked
from samegrid.web.script_translations import translations_address

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("cookie", "header", "code"),
    [
        ("", "", "en"),
        ("", "de-AT,de;q=0.9,en;q=0.8", "de"),
        ("", "nl, FR-ca;q=0.7, en;q=0.5", "fr"),
        ("", "en-US,ja;q=0.9", "en"),
        ("", "*, ;;, ../de", "en"),
        ("ar", "de", "ar"),
        ("xx", "es-419", "es"),
    ],
)
def test_the_switch_chooses_and_then_the_browser(cookie, header, code):
    assert language_asked({"language": cookie}, header).code == code


def test_the_switch_returns_to_its_page_in_the_new_language():
    browser = Client(headers={"Accept-Language": "de"})
    page = "http://testserver/help/chain?x=1"
    answer = browser.post("/language", {"language": "ar"}, headers={"Referer": page})
    assert (answer.status_code, answer["Location"]) == (303, page)
    assert '<html lang="ar" dir="rtl"' in browser.get(page).text


@pytest.mark.parametrize("page", ["", "https://example.org/", "//example.org/"])
def test_another_site_cannot_work_the_switch(page):
    answer = Client().post("/language", {"language": "ar"}, headers={"Referer": page})
    assert answer.status_code == 403
    assert "language" not in answer.cookies


def test_a_refusal_is_worded_for_its_reader_and_keeps_its_code(ada):
    english, japanese = (
        ada.http.get("/api/v1/races/AAAAAA", headers={"Accept-Language": code}).json()["error"]
        for code in ("en", "ja")
    )
    assert english["code"] == japanese["code"] == "not_found"
    with speaking(language_named("ja")):
        assert japanese["message"] == say(english["message"]) != english["message"]


def test_a_browser_keeps_translations_only_under_their_own_digest():
    address = translations_address(language_named("de"))
    assert "immutable" in Client().get(address)["Cache-Control"]
    assert Client().get("/translations/0/de.js").status_code == 404
    assert Client().get("/translations/0/xx.js").status_code == 404
