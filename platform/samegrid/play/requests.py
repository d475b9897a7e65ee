"""The ways of asking for an attempt, and the chart that each one means."""

from pydantic import Field

from samegrid.charts import actions as charts
from samegrid.charts.catalogue import checked_engine, checked_goal, refuse_difficulty
from samegrid.charts.models import Chart
from samegrid.charts.supplied import read_supplied
from samegrid.errors import BadInput, NotFound
from samegrid.ids import read_id
from samegrid.play.actions.assistance import accept_help
from samegrid.play.actions.opening import keep_solving, open_attempt
from samegrid.play.models import Attempt, PracticeReason
from samegrid.play.queries import own_attempt
from samegrid.players.models import Player
from samegrid.web.bodies import Body
from samegrid_games.game import Json
from samegrid_solvers.chart import checked_recipe

_SOURCES = ("seed", "atlas", "puzzle", "chart", "continue", "daily", "challenge")


class AttemptRequest(Body):
    game: str | None = None
    size: int | None = None
    difficulty: str | None = None
    seed: int | None = None
    generator: int | None = None
    goal: str | None = None
    atlas: int | None = Field(None, description="A chart's number in the atlas, from 1.")
    puzzle: Json | str | None = Field(None, description="As JSON, or in any text format.")
    chart: str | None = Field(None, description="The id of a chart that the caller has had.")
    earlier: str | None = Field(None, alias="continue", description="An ended attempt's id.")
    restored: bool = Field(False, description="The moves will come from a browser's save.")
    daily: bool | None = Field(None, description="Refused: the site has no dailies.")
    challenge: str | None = Field(None, description="Refused: the site has no challenges.")


def attempt_for(player: Player, asked: AttemptRequest) -> Attempt:
    _check_one_source(asked)
    if asked.earlier is not None:
        earlier = own_attempt(player.id, asked.earlier)
        return keep_solving(earlier, checked_goal(earlier.chart.rules, asked.goal or earlier.goal))
    chart = _chart_for(player, asked)
    reason = PracticeReason.RESTORED if asked.restored else ""
    return open_attempt(player, chart, checked_goal(chart.rules, asked.goal), reason)


def _check_one_source(asked: AttemptRequest) -> None:
    values = asked.model_dump(by_alias=True)
    named = [key for key in _SOURCES if values[key] is not None and values[key] is not False]
    if len(named) > 1:
        raise BadInput(f"Choose the chart by one of {' and '.join(named)}, not by several.")
    if named in (["daily"], ["challenge"]):
        raise NotFound(f"There is no such {named[0]} on this site.")
    refuse_difficulty(asked.difficulty)


def _chart_for(player: Player, asked: AttemptRequest) -> Chart:
    if asked.puzzle is not None:
        supplied = read_supplied(asked.puzzle, asked.game)
        accept_help(player.id, supplied.fingerprint)
        return charts.chart_from_puzzle(supplied)
    if asked.chart is not None:
        had = Chart.objects.filter(id=read_id(asked.chart), attempts__player=player).first()
        if had is None:
            raise NotFound("You have not played that chart.")
        return charts.reproved(had)
    engine = checked_engine(asked.game)
    if asked.atlas is not None:
        return charts.chart_from_atlas(engine.game.name, asked.atlas)
    # With no seed the generator is still checked, though only the latest makes new charts.
    recipe = checked_recipe(engine, asked.size, asked.seed or 0, asked.generator)
    if asked.seed is not None:
        return charts.chart_from_recipe(recipe)
    goal = checked_goal(engine.game, asked.goal)
    return charts.fresh_chart(recipe.game, recipe.size, goal, [player.id])
