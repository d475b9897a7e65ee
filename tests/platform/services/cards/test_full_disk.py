"""Drawing a card where no temporary file can be made."""

import sys
import tempfile

import pytest

from samegrid.printing.lettering import fonts
from samegrid.services.cards import pictures


@pytest.fixture
def card_url(ada, monkeypatch):
    attempt = ada.post("attempts", game="futoshiki", atlas=1)
    url = ada.post("challenges", attempt=attempt["id"], puzzle_only=True)["card_url"]
    monkeypatch.setattr(pictures.store, "read", lambda digest: None)
    return url


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has files in memory.")
def test_the_same_card_is_drawn(client, card_url, monkeypatch, tmp_path):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(fonts, "_DESCRIPTORS", tmp_path / "none")
        from_files = client.get(card_url).content
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "none"))
    assert client.get(card_url).content == from_files


def test_a_system_with_no_files_in_memory_says_to_try_again(
    client, card_url, monkeypatch, tmp_path
):
    monkeypatch.setattr(fonts, "_DESCRIPTORS", tmp_path / "none")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "none"))
    assert client.get(card_url).status_code == 503
