from collections.abc import Mapping
from typing import Any

from samegrid.base.saying import Verbatim, say, written
from samegrid_games.game import AnyGame
from samegrid_games.registry import artist_of


def labels_of(game: AnyGame, puzzle: Any, facts: Mapping[str, Any]) -> list[str]:
    """A bare size is kept apart as a value is, or beside Arabic 6×4 would read 4×6."""
    return [
        written(str(label)) if isinstance(label, Verbatim) else say(label)
        for label in artist_of(game).labels(puzzle, facts)
    ]
