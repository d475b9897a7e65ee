import gzip
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static

SCRIPT = "samegrid/pages/play.js"


def is_padded(response):
    """Django's padding is a file name in the gzip header."""
    assert response["Content-Encoding"] == "gzip"
    return bool(response.content[3] & gzip.FNAME)


def test_a_static_file_is_compressed_without_padding_for_those_who_accept_it(client):
    whole = Path(finders.find(SCRIPT)).read_bytes()
    response = client.get(static(SCRIPT), headers={"Accept-Encoding": "gzip"})
    assert not is_padded(response)
    assert gzip.decompress(response.content) == whole
    assert int(response["Content-Length"]) == len(response.content)
    assert client.get(static(SCRIPT)).content == whole


@pytest.mark.django_db
def test_a_page_is_padded(client):
    assert is_padded(client.get("/", headers={"Accept-Encoding": "gzip"}))
