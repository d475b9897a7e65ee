"""One puzzle, or its answer key, with the words that are printed around it."""

from collections.abc import Collection, Mapping
from typing import Any

from typing_extensions import TypedDict

from samegrid.base.difficulties import written_grade, written_seed
from samegrid.base.saying import say
from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.charts.serializers import public_seed
from samegrid.domain.play.models import Attempt
from samegrid.printing.captions import labels_of
from samegrid.printing.svg import key_svg, svg_of
from samegrid_games.game import AnyGame, Cell, Solution
from samegrid_games.registry import artist_of


class SheetJson(TypedDict):
    title: str
    caption: str
    rules: str
    svg: str


def puzzle_sheet(
    game: AnyGame, puzzle: Any, facts: Mapping[str, int | None], marked: Collection[Cell] = ()
) -> SheetJson:
    artist = artist_of(game)
    return {
        "title": say(game.said_title),
        "caption": " · ".join(labels_of(game, puzzle, facts)),
        "rules": say(artist.rules),
        "svg": svg_of(game, puzzle, marked=marked),
    }


def attempt_sheet(attempt: Attempt) -> SheetJson:
    """The bare puzzle, with the way to find it again unless that is secret."""
    chart = attempt.chart
    sheet = puzzle_sheet(chart.rules, chart.parsed_puzzle, chart.facts)
    sheet["caption"] += f" · {written_grade(chart.difficulty)}"
    if number := atlas_number(chart.recipe):
        sheet["caption"] += " · " + say("No. {number}", number=str(number))
    elif chart.recipe and public_seed(chart) is not None:
        sheet["caption"] += f" · {written_seed(chart.recipe)}"
    return sheet


def key_sheet(attempt: Attempt, solution: Solution) -> SheetJson:
    chart = attempt.chart
    return {
        "title": say("{game} answer key", game=chart.rules.said_title),
        "caption": attempt_sheet(attempt)["caption"],
        "rules": "",
        "svg": key_svg(chart.rules, chart.parsed_puzzle, solution, attempt.goal),
    }
