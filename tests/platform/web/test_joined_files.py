import gzip
import re
from itertools import islice, permutations

import pytest

from samegrid.web.joined_files import JOINED_URL, joined_address, joined_file

pytestmark = pytest.mark.django_db


def files_of(page):
    return re.findall(r'(?:stylesheet" href|"module"[^>]* src)="([^"]+)', page.text)


def test_a_page_names_a_few_files_that_are_kept_for_good_and_bring_its_game(client):
    files = files_of(client.get("/play/chain"))
    assert len(files) == 5
    whole = b""
    for address in files:
        response = client.get(address, headers={"Accept-Encoding": "gzip"})
        assert "immutable" in response["Cache-Control"]
        assert gzip.decompress(response.content) == client.get(address).content
        whole += gzip.decompress(response.content)
    defined = re.findall(rb'^define\("([^"]+)', whole, re.MULTILINE)
    assert len(defined) == len(set(defined))
    assert b"games/chain/board.js" in defined
    assert any(address.endswith("games/chain/art.css,games/chain/chain.css") for address in files)


@pytest.mark.parametrize(
    "names",
    [
        "",
        "pages/nothing.js",
        "../../joining/sources.py",
        "manifest.json",
        "pages/play.js,pages/race.js",
        "css/base.css,pages/play.js",
        "css/base.css,css/base.css",
    ],
)
def test_only_a_module_or_distinct_style_sheets_are_joined(client, names):
    assert client.get(JOINED_URL + names).status_code == 404


def test_another_versions_address_never_gets_this_ones_code(client):
    assert client.get("/static/000000000000/joined/pages/play.js").status_code == 404


def test_a_developer_gets_the_source_files(client, settings):
    settings.DEBUG = True
    files = files_of(client.get("/play/chain"))
    assert len(files) > 10
    assert not any("/joined/" in address for address in files)


def test_no_number_of_orders_of_style_sheets_makes_a_script_be_joined_again():
    script = joined_file(joined_address("pages/race.js"))
    sheets = [f"css/{name}.css" for name in ("base", "coach", "games", "hints", "print", "tokens")]
    for order in islice(permutations(sheets), 300):
        assert joined_file(joined_address(*order))
    assert joined_file(joined_address("pages/race.js")) is script
