"""A game's worked diagrams and walk-through, from the help.toml beside its templates."""

import tomllib
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from samegrid.printing.svg import svg_of
from samegrid_games.figure import THICK
from samegrid_games.game import AnyGame, Json
from samegrid_games.registry import artist_of, game_named


class Diagram(NamedTuple):
    """A position, with what the help claims about it."""

    puzzle: Any
    entry: Json
    """As written in help.toml."""


class Lesson(NamedTuple):
    game: AnyGame
    puzzle: Any
    """The walk-through's board, which also serves each diagram that has none of its own."""
    walkthrough: Json
    examples: list[Diagram]
    tips: list[Diagram]


def lesson_of(name: str) -> Lesson:
    game = game_named(name)
    data = tomllib.loads(render_to_string(f"games/{name}/help.toml"))

    def puzzle_in(entry: Json) -> Any:
        return game.drawing.read(entry.get("puzzle", data["puzzle"]).splitlines())

    examples, tips = (
        [Diagram(puzzle_in(entry), entry) for entry in data[part]] for part in ("examples", "tips")
    )
    return Lesson(game, puzzle_in(data), data["walkthrough"], examples, tips)


def drawn(game: AnyGame, diagram: Diagram) -> Json:
    """What help/diagram.html needs: the printed figure, and the frame for the marks under it."""
    board = diagram.entry["board"]
    figure = artist_of(game).draw(diagram.puzzle, board)
    frame = (-THICK, -THICK, figure.width + 2 * THICK, figure.height + 2 * THICK)
    return diagram.entry | {
        "blank": SafeString(svg_of(game, diagram.puzzle)),
        "figure": SafeString(svg_of(game, diagram.puzzle, board)),
        "frame": " ".join(f"{length:g}" for length in frame),
        # Cells stand one unit apart, and the last is followed by no gap.
        "cell_side": f"{figure.width % 1 or 1:g}",
    }
