"""Ends races on time, once every server has stored the moves that it received in time."""

import asyncio
from collections.abc import Container
from functools import partial
from time import monotonic

from samegrid.base import clock
from samegrid.base.ids import new_id
from samegrid.domain.races.actions import course, servers
from samegrid.infra.loop import database
from samegrid.infra.loop.shared_job import SharedJob
from samegrid.web.socket.move_writer import MoveWriter
from samegrid.web.socket.patrol import OVERDUE_MS, Patrol

# Every server reports from this long before an end, so that the others know to wait for it.
_LEAD_MS = 4000
_BETWEEN_LOOKS_S = 1
_BETWEEN_FAVOURS_S = 0.25
"""Reports that only other servers' races need. So those cost the same however many they are."""
_LONGEST_PAUSE_MS = 1000
_SHORTEST_PAUSE_MS = 25


def pause_until(due_at: int) -> float:
    """Seconds until the next look. What is overdue is tried again, less and less often."""
    left_ms = due_at - clock.now()
    if left_ms <= 0:
        left_ms = min(max(-left_ms // 2, _SHORTEST_PAUSE_MS), _LONGEST_PAUSE_MS)
    return left_ms / 1000


async def keep_advancing_overdue_races(patrol: Patrol) -> None:
    chore = partial(database.writing.run, course.advance_due_races, OVERDUE_MS)
    await patrol.keep_doing(chore, _BETWEEN_LOOKS_S)


class Deadlines:
    """Any socket may send a move of any race, so a server reports for every end on the site."""

    def __init__(self, writer: MoveWriter, races_here: Container[str]) -> None:
        self._server_id = new_id()
        self._writer = writer
        self._races_here = races_here
        self._ends: dict[str, int] = {}
        self._reported = 0
        # Apart from the reports, which must go on while a race's lock is waited for.
        self._ending = SharedJob(self._end_races_here)

    async def keep_watching(self) -> None:
        while True:
            next_look = monotonic() + _BETWEEN_LOOKS_S
            look = database.reading.run(course.ends_by, clock.now() + _LEAD_MS)
            self._ends = await database.survive(look) or {}
            if self._ends or not self._reported:
                await self._report()
            while monotonic() + (pause_s := self._until_next_report()) < next_look:
                await asyncio.sleep(pause_s)
                await self._report()
            await asyncio.sleep(next_look - monotonic())

    def _until_next_report(self) -> float:
        pauses = (
            max(pause_until(end), 0 if code in self._races_here else _BETWEEN_FAVOURS_S)
            for code, end in self._ends.items()
            if end > self._reported
        )
        return min(pauses, default=_BETWEEN_LOOKS_S)

    async def _report(self) -> None:
        self._reported = self._writer.stored_until
        report = database.reading.run(servers.report, self._server_id, self._reported)
        await database.survive(report)
        if self._due_here():
            self._ending.ask()

    def _due_here(self) -> dict[str, int]:
        now, here = clock.now(), self._races_here
        return {code: end for code, end in self._ends.items() if end <= now and code in here}

    async def _end_races_here(self) -> None:
        while due := self._due_here():
            for code in await database.survive(database.writing.run(course.end_races, due)) or ():
                self._ends.pop(code, None)
            if waiting := self._due_here():
                await asyncio.sleep(pause_until(min(waiting.values())))
