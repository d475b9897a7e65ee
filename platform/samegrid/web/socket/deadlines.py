"""Ends races on time, once the moves that this server received in time are stored."""

import asyncio

from samegrid.base import clock
from samegrid.base.ids import new_id
from samegrid.domain.races.actions import servers
from samegrid.domain.races.actions.course import advance_due_races
from samegrid.domain.races.models import Race, State
from samegrid.infra.loop import database
from samegrid.infra.loop.shared_job import SharedJob
from samegrid.web.socket.move_writer import MoveWriter

# Every server reports from this long before an end, so that the others know to wait for it.
_LEAD_MS = 4000
_LONGEST_PAUSE_MS = 1000
_SHORTEST_PAUSE_MS = 25


def pause_until(due_at: int) -> float:
    """Seconds until the next look. What is overdue is tried again, less and less often."""
    left_ms = due_at - clock.now()
    if left_ms <= 0:
        left_ms = min(max(-left_ms // 2, _SHORTEST_PAUSE_MS), _LONGEST_PAUSE_MS)
    return left_ms / 1000


def _coming_ends() -> list[int]:
    races = Race.objects.due_by(clock.now() + _LEAD_MS)
    # A race that nobody watches is still in its countdown until someone moves it on.
    return [race.due_at or 0 for race in races if race.state == State.RUNNING or race.is_due]


async def end_races_on_time(writer: MoveWriter) -> None:
    server_id, has_reported = new_id(), False
    # Apart from the reports, which must go on while a race's lock is waited for.
    advancing = SharedJob(lambda: database.survive(database.writing.run(advance_due_races)))
    while True:
        ends = await database.survive(database.reading.run(_coming_ends)) or []
        if ends or not has_reported:
            has_reported = True
            report = database.reading.run(servers.report, server_id, writer.stored_until)
            await database.survive(report)
            advancing.ask()
        await asyncio.sleep(min([_LONGEST_PAUSE_MS / 1000, *map(pause_until, ends)]))
