"""Every game by name, and the artist that draws it."""

import re
from collections.abc import Mapping
from typing import Any

from samegrid_games.chain import figure as chain_figure
from samegrid_games.chain import rules as chain
from samegrid_games.compass import figure as compass_figure
from samegrid_games.compass import rules as compass
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote
from samegrid_games.figure import Artist
from samegrid_games.futoshiki import figure as futoshiki_figure
from samegrid_games.futoshiki import rules as futoshiki
from samegrid_games.game import AnyGame
from samegrid_games.sign_in import figure as sign_in_figure
from samegrid_games.sign_in import rules as sign_in
from samegrid_games.texts import Text

_ARTISTS: dict[AnyGame, Artist[Any]] = {
    futoshiki.GAME: futoshiki_figure.ARTIST,
    sign_in.GAME: sign_in_figure.ARTIST,
    compass.GAME: compass_figure.ARTIST,
    chain.GAME: chain_figure.ARTIST,
}

GAMES = tuple(_ARTISTS)
GAME_NAMES = tuple(game.name for game in GAMES)
_LISTED = ", ".join(GAME_NAMES)


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


_SPELLINGS = {_letters(game.name): game for game in GAMES}


def game_named(name: object) -> AnyGame:
    """Forgives case, spaces and dashes. Raises PuzzleError."""
    if not isinstance(name, str) or _letters(name) not in _SPELLINGS:
        raise PuzzleError(
            Text("unknown game {value}; the games are {games}", value=quote(name), games=_LISTED)
        )
    return _SPELLINGS[_letters(name)]


def artist_of(game: AnyGame) -> Artist[Any]:
    return _ARTISTS[game]


def game_of(data: Mapping[str, Any], default: str | None = None) -> AnyGame:
    """The game that a puzzle's JSON names, or else `default`. Raises PuzzleError."""
    name = data.get("game", default)
    if name is None:
        raise PuzzleError(Text('"game" is missing; the games are {games}', games=_LISTED))
    return game_named(name)
