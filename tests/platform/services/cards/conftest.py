import pytest
from django.test import Client

from tests.platform.conftest import ada, ben, clock, cy, lobby, new_player, run

__all__ = ["ada", "ben", "clock", "cy", "lobby", "new_player", "run"]


@pytest.fixture(autouse=True)
def cache_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("SAMEGRID_DATA_DIR", str(tmp_path))
    return tmp_path / "cards"


@pytest.fixture
def chat_app(db):
    """It has no cookie and no token."""
    return Client()
