"""Makes the pacers' moves as they fall due. Every server does, so none has to stay alive."""

import asyncio

from samegrid.base import clock
from samegrid.domain.races.actions import pacers
from samegrid.infra.loop import database
from samegrid.infra.loop.event_bus import EventBus
from samegrid.web.socket.deadlines import pause_until

_SHORTEST_PAUSE_S = 0.2  # The moves of many races then share a commit.
_LONGEST_PAUSE_S = 1.0


async def keep_pacers_moving(bus: EventBus) -> None:
    while True:
        await asyncio.sleep(await database.survive(_play(bus)) or _LONGEST_PAUSE_S)


async def _play(bus: EventBus) -> float:
    """Returns the seconds until the next look."""
    due_at = await database.reading.run(pacers.next_move_at)
    if due_at is None:
        return _LONGEST_PAUSE_S
    if due_at <= clock.now():
        # Not on the thread of people's moves, which must queue behind nothing.
        for event in await database.writing.run(pacers.play_due_moves):
            await bus.publish(event)
    return min(max(pause_until(due_at), _SHORTEST_PAUSE_S), _LONGEST_PAUSE_S)
