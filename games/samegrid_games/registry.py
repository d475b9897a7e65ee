"""Every game by name. A game's code is loaded when it is first asked for."""

import re
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote
from samegrid_games.game import AnyGame

_MODULES = {
    "futoshiki": "samegrid_games.futoshiki.rules",
    "sign-in": "samegrid_games.sign_in.rules",
    "compass": "samegrid_games.compass.rules",
    "chain": "samegrid_games.chain.rules",
}

GAME_NAMES = tuple(_MODULES)


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


_SPELLINGS = {_letters(name): name for name in GAME_NAMES}


@cache
def _load(name: str) -> AnyGame:
    game: AnyGame = import_module(_MODULES[name]).GAME
    return game


def game_named(name: object) -> AnyGame:
    """Forgives case, spaces and dashes. Raises PuzzleError."""
    if not isinstance(name, str) or _letters(name) not in _SPELLINGS:
        raise PuzzleError(f"unknown game {quote(name)}; the games are {', '.join(GAME_NAMES)}")
    return _load(_SPELLINGS[_letters(name)])


def game_of(data: Mapping[str, Any], default: str | None = None) -> AnyGame:
    """The game that a puzzle's JSON names, or else `default`. Raises PuzzleError."""
    name = data.get("game", default)
    if name is None:
        raise PuzzleError(f'"game" is missing; the games are {", ".join(GAME_NAMES)}')
    return game_named(name)
