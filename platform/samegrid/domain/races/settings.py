"""A host's settings, as they are asked for and as they are stored."""

from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from samegrid.base.errors import BadInput
from samegrid.base.saying import Verbatim
from samegrid.domain.charts import actions as charts
from samegrid.domain.charts.catalogue import checked_engine, checked_goal, nearest_size
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.sightings import record_looks
from samegrid.domain.levels.queries import level_of, race_grade
from samegrid.domain.play.actions.supplying import supplied_chart
from samegrid.domain.players.models import Player
from samegrid.domain.races.models import LONGEST_LIMIT_S, SHORTEST_LIMIT_S, Race
from samegrid_games.game import Json
from samegrid_solvers.chart import checked_recipe

_PLAIN_SETTINGS = {"mode", "time_limit_s", "host_races", "locked", "show_boards"}
_CHART_SETTINGS = {"game", "size", "difficulty", "seed", "puzzle", "goal", "level"}


class RaceSettings(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str | None = None
    size: int | None = None
    difficulty: str | None = Field(None, description="In a change, null goes back to any grade.")
    seed: int | None = Field(None, description="In a change, null goes back to a secret seed.")
    puzzle: Json | str | None = Field(None, description="As JSON, or in any text format.")
    level: bool | None = Field(None, description="The host's level fills in size and difficulty.")
    goal: str | None = None
    mode: Literal["speed", "score"] | None = None
    time_limit_s: int | None = Field(None, ge=SHORTEST_LIMIT_S, le=LONGEST_LIMIT_S)
    host_races: bool | None = None
    locked: bool | None = None
    show_boards: bool | None = Field(None, description="To spectators. The race is then unrated.")
    first_to: int | None = Field(None, ge=1, le=99, description="Wins that take the series.")


class _Choice(NamedTuple):
    game: str
    size: int
    difficulty: str | None
    chart: Chart | None
    """If the host has fixed it."""


def checked_fields(host: Player, asked: RaceSettings, race: Race | None) -> dict[str, Any]:
    """Values for a new race's row, or for those that change in `race`'s. May wait for a solver."""
    fields = asked.model_dump(include=_PLAIN_SETTINGS, exclude_none=True)
    if "first_to" in asked.model_fields_set:
        fields["first_to"] = asked.first_to
    if race and not asked.model_fields_set & _CHART_SETTINGS:
        return fields
    game, size, difficulty, chart = (
        _generated_choice(_at_level(host, asked, race) if asked.level else asked, race)
        if asked.puzzle is None
        else _supplied_choice(host, asked, asked.puzzle)
    )
    kept_goal = race.goal if race and race.game == game else None
    goal = checked_goal(checked_engine(game).game, asked.goal or kept_goal)
    if chart:
        charts.require_goal(chart, goal)
    return fields | {
        "game": game,
        "size": size,
        "difficulty": difficulty or "",
        "goal": goal,
        "chart": chart,
    }


def _at_level(host: Player, asked: RaceSettings, race: Race | None) -> RaceSettings:
    game = checked_engine(race.game if race and asked.game is None else asked.game).game.name
    size = level_of(host, game).size if asked.size is None else asked.size
    difficulty = asked.difficulty or race_grade((host,), game, size)
    return asked.model_copy(update={"size": size, "difficulty": difficulty})


def _supplied_choice(host: Player, asked: RaceSettings, puzzle: Json | str) -> _Choice:
    if asked.seed is not None:
        raise BadInput(Verbatim("Choose the chart by a seed or as a puzzle, not both."))
    if asked.difficulty is not None:
        raise BadInput(Verbatim("A supplied puzzle has its own difficulty, so leave that out."))
    chart = supplied_chart(host, puzzle, asked.game)
    record_looks(host.id, [chart.fingerprint])
    return _Choice(chart.game, chart.size, None, chart)


def _generated_choice(asked: RaceSettings, race: Race | None) -> _Choice:
    engine = checked_engine(race.game if race and asked.game is None else asked.game)
    game, size, seed, difficulty = engine.game.name, asked.size, asked.seed, asked.difficulty
    if race and race.game == game:
        kept_difficulty = race.difficulty or None
        if "difficulty" not in asked.model_fields_set:
            difficulty = kept_difficulty
        keeps_choice = race.chart and seed is None and not _clears_choice(asked, race.chart)
        if keeps_choice and size in (None, race.size) and difficulty == kept_difficulty:
            return _Choice(game, race.size, difficulty, race.chart)
        if keeps_choice and race.chart:
            seed = race.chart.seed
        size = nearest_size(game, race.size) if size is None else size
    recipe = checked_recipe(engine, size, seed or 0, difficulty=difficulty)
    seeded = None if seed is None else charts.chart_from_recipe(recipe)
    return _Choice(game, recipe.size, recipe.difficulty, seeded)


def _clears_choice(asked: RaceSettings, chosen: Chart) -> bool:
    """By sending null for whichever of the two chose the chart."""
    return ("seed" if chosen.recipe else "puzzle") in asked.model_fields_set
