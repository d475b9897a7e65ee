"""One puzzle as a PDF, for a browser that cannot print the page."""

from collections.abc import Mapping
from typing import Any

from samegrid.base.languages.choosing import language_named, speaking
from samegrid.printing.options import BookletOptions
from samegrid_games.game import Solution
from samegrid_games.registry import game_of


def puzzle_pdf(
    puzzle: dict[str, Any], facts: Mapping[str, Any], solution: Solution | None, language: str
) -> bytes:
    """With a solution, its key follows on a page of its own."""
    # Here, so that the server, which only names this job, does not load the PDF library.
    from samegrid.printing.booklet import exercises_pdf
    from samegrid.printing.exercise import Exercise

    game = game_of(puzzle)
    exercise = Exercise(game, game.read_puzzle(puzzle), facts, solution, recipe=None)
    with speaking(language_named(language)):
        return exercises_pdf([exercise], BookletOptions(per_page=1))
