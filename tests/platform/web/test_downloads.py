import json
import re

import pypdfium2
import pytest
from django.test import Client

from samegrid.web.limits import table

pytestmark = pytest.mark.django_db

BOOKLET = {"game": "futoshiki", "size": 4, "count": 1, "paper": "a4", "per_page": 1}
NOTE = {"name": "recovery-code", "text": "<b>رمز</b>\r\n1234\r\n"}


def api(browser, route, **body):
    return browser.post(f"/api/v1/{route}", body, "application/json").json()


def guest(**options):
    browser = Client(**options)
    api(browser, "players")
    return browser


def pages_of(response):
    assert response["Content-Disposition"].startswith("attachment;")
    return len(pypdfium2.PdfDocument(response.content))


def test_a_note_comes_back_as_a_text_file_that_nothing_keeps():
    response = guest().post("/downloads/note", NOTE)
    assert response.text == "<b>رمز</b>\n1234\n"
    assert response["Content-Type"] == "text/plain; charset=utf-8"
    assert response["Content-Disposition"] == 'attachment; filename="samegrid-recovery-code.txt"'
    assert "no-store" in response["Cache-Control"]


def test_neither_a_stranger_nor_another_sites_form_gets_a_file():
    assert Client().post("/downloads/note", NOTE).status_code == 401
    assert guest(enforce_csrf_checks=True).post("/downloads/note", NOTE).status_code == 403


@pytest.mark.parametrize(
    ("kind", "fields", "status"),
    [
        ("note", NOTE | {"name": "run.exe"}, 422),
        ("note", NOTE | {"text": "x" * 1001}, 422),
        ("booklet", BOOKLET | {"count": 49}, 422),
        ("booklet", BOOKLET | {"size": 99}, 422),
        ("booklet", BOOKLET | {"paper": "a0"}, 422),
        ("sheet", {}, 422),
        ("sheet", {"puzzle": "{"}, 422),
        ("sheet", {"attempt": "nobodys"}, 404),
    ],
)
def test_a_bad_form_gets_a_page_and_no_file(kind, fields, status):
    response = guest().post(f"/downloads/{kind}", fields)
    assert (response.status_code, response.get("Content-Disposition")) == (status, None)
    assert response["Content-Type"].startswith("text/html")


def test_one_booklet_too_many_is_refused_beside_its_form():
    browser = guest()
    for _ in range(table.BOOKLETS.per_player + 1):
        response = browser.post("/downloads/booklet", BOOKLET | {"count": 49})
    assert (response.status_code, "Retry-After" in response) == (429, True)
    assert re.search(r'<form id="order".*role="alert">[^<]*booklets', response.text, re.DOTALL)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["futoshiki", "sign-in", "compass", "chain"])
def test_a_puzzle_is_its_players_alone_and_its_key_is_help(game):
    browser = guest()
    attempt = api(browser, "attempts", game=game, atlas=1)
    own = {"attempt": attempt["id"]}

    def is_ranked():
        return browser.get(f"/api/v1/attempts/{attempt['id']}").json()["ranked"]

    assert guest().post("/downloads/sheet", own).status_code == 404
    supplied = {"puzzle": json.dumps(attempt["chart"]["puzzle"]), "key": "true"}
    assert pages_of(browser.post("/downloads/sheet", supplied)) == 1
    assert pages_of(browser.post("/downloads/sheet", own | {"key": "false"})) == 1
    assert is_ranked()
    assert pages_of(browser.post("/downloads/sheet", own | {"key": "true"})) == 2
    assert not is_ranked()
