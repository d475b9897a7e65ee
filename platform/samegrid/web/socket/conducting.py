"""Moves tournaments along, watched or not, as chores of the patrol."""

from functools import partial

from samegrid.domain.tournaments.actions.course import current_tournament, due_codes
from samegrid.domain.tournaments.actions.drawing import awaiting_charts, draw_charts
from samegrid.infra.isolation import for_each_alone
from samegrid.infra.loop import database
from samegrid.web.socket.patrol import Patrol

_BETWEEN_LOOKS_S = 0.5
_BETWEEN_DRAWS_S = 2

_drawing = database.DatabaseThreads(1, "drawing")
"""It waits for solvers, which must hold up no other tournament's round."""


def take_due_steps() -> None:
    for_each_alone(due_codes(), current_tournament)


def draw_due_charts() -> None:
    soonest_first = awaiting_charts().order_by("scheduled_for")
    for_each_alone(list(soonest_first.values_list("code", flat=True)), draw_charts)


async def keep_tournaments_moving(patrol: Patrol) -> None:
    await patrol.keep_doing(partial(database.writing.run, take_due_steps), _BETWEEN_LOOKS_S)


async def keep_drawing_charts(patrol: Patrol) -> None:
    await patrol.keep_doing(partial(_drawing.run, draw_due_charts), _BETWEEN_DRAWS_S)
