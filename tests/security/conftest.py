import pytest

from tests.platform.conftest import ada, ben, clock, new_player
from tests.security.world import World

__all__ = ["ada", "ben", "clock", "new_player"]


@pytest.fixture
def world(new_player, clock):
    return World(new_player, clock)
