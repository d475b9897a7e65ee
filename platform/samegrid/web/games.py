"""The games that the pages can draw, each with its own templates."""

from pathlib import Path

from django.http import Http404
from django.template.loader import render_to_string

import samegrid_frontend
from samegrid.domain.charts.catalogue import GameJson, catalogue
from samegrid_games.errors import PuzzleError
from samegrid_games.registry import game_named

_TEMPLATES = Path(samegrid_frontend.__file__).parent / "templates" / "games"
_PARTS = ("picture", "rules", "size", "tagline")


class PageGame(GameJson):
    templates: dict[str, str]


def page_games() -> dict[str, PageGame]:
    return {
        game["name"]: {
            **game,
            "templates": {part: f"games/{game['name']}/{part}.html" for part in _PARTS},
        }
        for game in catalogue()
        if (_TEMPLATES / game["name"]).is_dir()
    }


def game_or_404(name: str) -> PageGame:
    """Forgives case and dashes."""
    try:
        return page_games()[game_named(name).name]
    except (PuzzleError, KeyError):
        raise Http404 from None


def puzzle_name(game: PageGame, size: int, difficulty: str | None = None) -> str:
    about = {"game": game, "size": size, "difficulty": difficulty}
    return render_to_string("partials/puzzle_name.html", about)
