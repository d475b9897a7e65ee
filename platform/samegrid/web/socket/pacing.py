"""Makes the pacers' moves as they fall due."""

import asyncio
from collections.abc import Collection
from functools import partial

from samegrid.base import clock
from samegrid.domain.races.actions import pacers
from samegrid.infra.loop import database
from samegrid.infra.loop.event_bus import EventBus
from samegrid.web.socket.deadlines import pause_until
from samegrid.web.socket.patrol import OVERDUE_MS, Patrol

_SHORTEST_PAUSE_S = 0.2  # The moves of many races then share a commit.
_LONGEST_PAUSE_S = 1.0


async def keep_pacers_moving(bus: EventBus, races_here: Collection[str]) -> None:
    while True:
        races = list(races_here)
        pause_s = await database.survive(_play_in(bus, races)) if races else None
        await asyncio.sleep(pause_s or _LONGEST_PAUSE_S)


async def keep_overdue_pacers_moving(bus: EventBus, patrol: Patrol) -> None:
    await patrol.keep_doing(partial(_play_overdue, bus), _LONGEST_PAUSE_S)


async def _play_in(bus: EventBus, races: list[str]) -> float:
    """Returns the seconds until the next look."""
    next_look = clock.now() + int(_LONGEST_PAUSE_S * 1000)
    due_at = await database.reading.run(pacers.next_move_at, next_look, races)
    if due_at is None:
        return _LONGEST_PAUSE_S
    if due_at <= clock.now():
        await _play(bus, races)
    return min(max(pause_until(due_at), _SHORTEST_PAUSE_S), _LONGEST_PAUSE_S)


async def _play_overdue(bus: EventBus) -> None:
    while await database.reading.run(pacers.next_move_at, clock.now() - OVERDUE_MS):
        await _play(bus, late_ms=OVERDUE_MS)
        await asyncio.sleep(_SHORTEST_PAUSE_S)


async def _play(bus: EventBus, races: list[str] | None = None, late_ms: int = 0) -> None:
    # Not on the thread of people's moves, which must queue behind nothing.
    for event in await database.writing.run(pacers.play_due_moves, races, late_ms):
        await bus.publish(event)
