"""The ways of asking for an attempt, and the chart that each one means."""

from django.db import transaction
from pydantic import Field

from samegrid.base.errors import BadInput, NotFound
from samegrid.base.ids import read_id
from samegrid.domain.challenges.actions import accept_challenge, record_claim
from samegrid.domain.charts import actions as charts
from samegrid.domain.charts.catalogue import checked_engine, checked_goal
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.supplied import read_supplied
from samegrid.domain.clubs.queries import members_set_chart
from samegrid.domain.dailies.actions import daily_to_play
from samegrid.domain.dailies.calendar import read_day
from samegrid.domain.play.actions.assistance import accept_help
from samegrid.domain.play.actions.opening import keep_solving, mark_seen, open_attempt
from samegrid.domain.play.models import Attempt, PracticeReason
from samegrid.domain.play.queries import own_attempt
from samegrid.domain.players.models import Player
from samegrid.domain.replays.access import playable_replay
from samegrid.domain.replays.ghosts import ghost_with_id, pair_with_ghost
from samegrid.web.api.bodies import Body
from samegrid_games.game import Json
from samegrid_solvers.chart import checked_recipe

_SOURCES = (
    "seed",
    "atlas",
    "puzzle",
    "chart",
    "continue",
    "daily",
    "challenge",
    "set_chart",
    "replay",
)


class AttemptRequest(Body):
    game: str | None = None
    size: int | None = None
    difficulty: str | None = Field(None, description="The grade of a new or a seeded chart.")
    seed: int | None = None
    generator: int | None = None
    goal: str | None = None
    atlas: int | None = Field(None, description="A chart's number in the atlas, from 1.")
    puzzle: Json | str | None = Field(None, description="As JSON, or in any text format.")
    chart: str | None = Field(None, description="The id of a chart that the caller has had.")
    earlier: str | None = Field(None, alias="continue", description="An ended attempt's id.")
    restored: bool = Field(False, description="The moves will come from a browser's save.")
    from_booklet: bool = Field(False, description="The seed was read off paper: it is practice.")
    daily: bool | str | None = Field(None, description="True for today's, or a past day.")
    challenge: str | None = Field(None, description="A challenge's code.")
    claimed_score: int | None = Field(None, ge=0, description="The score in a portable link.")
    ghost: str | None = Field(None, description="A ranked finish to race, on its own chart.")
    replay: str | None = Field(None, description="A replay's id, to play its chart unwatched.")
    set_chart: str | None = Field(None, description="The id of a chart that a club has set.")


def attempt_for(player: Player, asked: AttemptRequest) -> Attempt:
    _check_one_source(asked)
    if asked.ghost is None:
        return _attempt_for(player, asked)
    ghost = ghost_with_id(asked.ghost)
    if asked.challenge is None:
        attempt = open_attempt(player, charts.reproved(ghost.chart), ghost.goal)
    else:
        attempt = accept_challenge(player, asked.challenge)
    pair_with_ghost(attempt, ghost)
    return attempt


def _attempt_for(player: Player, asked: AttemptRequest) -> Attempt:
    if asked.earlier is not None:
        earlier = own_attempt(player.id, asked.earlier)
        return keep_solving(earlier, checked_goal(earlier.chart.rules, asked.goal or earlier.goal))
    if asked.challenge is not None:
        return accept_challenge(player, asked.challenge)
    if asked.replay is not None:
        played = playable_replay(asked.replay, player)
        return open_attempt(player, charts.reproved(played.chart), played.goal)
    if asked.set_chart is not None:
        task = members_set_chart(player, asked.set_chart)
        return open_attempt(player, charts.reproved(task.chart), task.goal)
    chart = _chart_for(player, asked)
    reason = PracticeReason.RESTORED if asked.restored else ""
    with transaction.atomic():
        attempt = open_attempt(player, chart, checked_goal(chart.rules, asked.goal), reason)
        if asked.from_booklet:
            mark_seen(Attempt.objects.filter(id=attempt.id))
            attempt.refresh_from_db(fields=["practice_reason"])
        if asked.claimed_score is not None:
            record_claim(attempt, asked.claimed_score)
    return attempt


def _check_one_source(asked: AttemptRequest) -> None:
    values = asked.model_dump(by_alias=True)
    named = [key for key in _SOURCES if values[key] is not None and values[key] is not False]
    if asked.ghost is not None and named != ["challenge"]:
        named.append("ghost")
    if len(named) > 1:
        raise BadInput(f"Choose the chart by one of {' and '.join(named)}, not by several.")
    if asked.from_booklet and asked.seed is None:
        raise BadInput("A puzzle from a booklet needs its seed.")
    if asked.difficulty is not None and named not in ([], ["seed"]):
        raise BadInput(f"A chart chosen by {named[0]} has its own difficulty, so leave that out.")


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
    if asked.daily is not None and asked.daily is not False:
        if checked_goal(engine.game, asked.goal) != engine.game.goals[0]:
            raise BadInput(f"The daily's goal is {engine.game.goals[0]}.")
        day = None if asked.daily is True else read_day(asked.daily)
        return charts.reproved(daily_to_play(engine.game.name, day).chart)
    if asked.atlas is not None:
        return charts.chart_from_atlas(engine.game.name, asked.atlas)
    # With no seed the generator is still checked, though only the latest makes new charts.
    recipe = checked_recipe(engine, asked.size, asked.seed or 0, asked.generator, asked.difficulty)
    if asked.seed is not None:
        return charts.chart_from_recipe(recipe)
    goal = checked_goal(engine.game, asked.goal)
    return charts.fresh_chart(recipe.game, recipe.size, goal, [player.id], recipe.difficulty)
