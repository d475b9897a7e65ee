"""The games that the pages can draw, each with its own templates."""

from html import unescape
from pathlib import Path

from django.http import Http404
from django.template.loader import render_to_string
from django.utils.html import strip_tags

import samegrid_frontend
from samegrid.base.difficulties import written_grade
from samegrid.base.games import written_game
from samegrid.domain.charts.catalogue import GameJson, catalogue
from samegrid.domain.levels.ladder import Level
from samegrid_games.errors import PuzzleError
from samegrid_games.registry import game_named

_TEMPLATES = Path(samegrid_frontend.__file__).parent / "templates" / "games"
_PARTS = ("picture", "rules", "size", "tagline")


class PageGame(GameJson):
    label: str
    templates: dict[str, str]


def game_label(name: str) -> str:
    """For where a game's name stands alone, and its title could be taken for something else."""
    label = _TEMPLATES / name / "label.html"
    return _words(f"games/{name}/label.html") if label.exists() else written_game(name)


def _words(template: str, **values: object) -> str:
    return unescape(strip_tags(render_to_string(template, values))).strip()


def page_games() -> dict[str, PageGame]:
    return {
        game["name"]: {
            **game,
            "label": game_label(game["name"]),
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
    """Such as "Futoshiki 5×5 · Easy"."""
    return _words("partials/puzzle_name.html", game=game, size=size, difficulty=difficulty)


def size_in_words(name: str, size: int) -> str:
    """A label, such as "5×5" or "About 30 points"."""
    return _words(f"games/{name}/size.html", size=size, alone=True)


def level_in_words(name: str, level: Level) -> str:
    """Such as "5×5 · Easy"."""
    return f"{size_in_words(name, level.size)} · {written_grade(level.difficulty)}"
