"""A level is not stored: it is read from the player's attempts."""

from typing import Literal, NamedTuple

from samegrid.domain.charts.catalogue import usual_difficulty
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.scales import typical_ms
from samegrid.domain.levels.ladder import (
    Level,
    first_level,
    level_above,
    level_below,
    nearest_level,
)
from samegrid.domain.play.models import Attempt, AttemptQuerySet, PracticeReason
from samegrid.domain.players.models import Player
from samegrid_solvers.registry import engine_named

_FINISHES_READ = 20
_QUICK_FINISHES_TO_RISE = 2
_FINISHES_TO_BE_PRACTISED = 5
_STRUGGLES_TO_OFFER_LESS = 2
_STRUGGLE = 4
"""Times the typical time. A newcomer who is doing well takes up to three."""

Reason = Literal["quick", "practised", "struggling"]


class Offer(NamedTuple):
    level: Level
    reason: Reason


def level_of(player: Player | None, game: str) -> Level:
    """The last that they chose, raised by what they have shown since, as in races and dailies."""
    level = first_level(game)
    if player is None:
        return level
    finishes = _finishes(player.id, game).filter(practice_reason="")
    if chosen := _attempts(player.id, game).filter(sets_level=True).first():
        asked = chosen.chart.asked_difficulty
        size = chosen.chart.size
        level = nearest_level(game, size, asked or usual_difficulty(engine_named(game), size))
        finishes = finishes.filter(started_at__gt=chosen.started_at)
    beaten = [_level_at(each.chart) for each in finishes[:_FINISHES_READ] if _was_quick(each)]
    while sum(each.covers(level) for each in beaten) >= _QUICK_FINISHES_TO_RISE and (
        above := level_above(game, level)
    ):
        level = above
    return level


def race_grade(players: tuple[Player, ...], game: str, size: int) -> str:
    """For a race that nobody sets: the easiest of its racers' grades, as the size allows."""
    easiest = min((level_of(player, game) for player in players), key=lambda each: each.hardness)
    return nearest_level(game, size, easiest.difficulty).difficulty


def offer_after(finish: Attempt) -> Offer | None:
    """Another level to try, if this finish and those just before it speak for one."""
    if not finish.finished:
        return None
    game, level = finish.chart.game, _level_at(finish.chart)
    earlier = _finishes(finish.player_id, game).filter(started_at__lte=finish.started_at)
    latest = list(earlier[:_FINISHES_TO_BE_PRACTISED])
    here = [each for each in latest if _level_at(each.chart) == level]
    last_few = latest[:_STRUGGLES_TO_OFFER_LESS]
    struggles = [each for each in last_few if each in here and _was_a_struggle(each)]
    reason: Reason
    if finish.ranked and _was_quick(finish):
        reason = "quick"
    elif len(struggles) == _STRUGGLES_TO_OFFER_LESS:
        reason = "struggling"
    elif sum(not _was_a_struggle(each) for each in here) == _FINISHES_TO_BE_PRACTISED:
        reason = "practised"
    else:
        return None
    other = level_below(game, level) if reason == "struggling" else level_above(game, level)
    return Offer(other, reason) if other else None


def is_newcomer(player: Player | None, game: str) -> bool:
    return player is None or not _finishes(player.id, game).exists()


def _attempts(player_id: str, game: str) -> AttemptQuerySet:
    own = Attempt.objects.filter(player=player_id, chart__game=game)
    return own.select_related("chart").order_by("-started_at")


def _finishes(player_id: str, game: str) -> AttemptQuerySet:
    """Held ones too: a level wins nothing."""
    return _attempts(player_id, game).filter(time_ms__isnull=False)


def _level_at(chart: Chart) -> Level:
    return nearest_level(chart.game, chart.size, chart.difficulty)


def _pace(finish: Attempt) -> float:
    return (finish.time_ms or 0) / typical_ms(finish.chart, finish.goal)


def _was_quick(finish: Attempt) -> bool:
    return _pace(finish) < 1


def _was_a_struggle(finish: Attempt) -> bool:
    return finish.practice_reason == PracticeReason.ASSISTED or _pace(finish) > _STRUGGLE
