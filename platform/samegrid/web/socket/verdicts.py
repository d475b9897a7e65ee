"""Keeps back the answer to a finishing move until its verdict, while other moves go on."""

import asyncio
from collections.abc import Awaitable, Callable

from django.conf import settings

from samegrid.domain.play.actions.verdicts import PATIENCE_S, check_ahead, give_verdict
from samegrid.domain.play.serializers import ResultJson
from samegrid.infra.loop import database
from samegrid.infra.loop.detached import detach

MOST_WAITING = 200
"""Any more are answered as pending, and left to the periodic task."""


class Verdicts:
    def __init__(self) -> None:
        self._checks: set[asyncio.Future[ResultJson | None]] = set()
        self._answers: set[asyncio.Task[None]] = set()
        self._ahead: set[str] = set()

    def look_ahead(self, attempt_id: str) -> None:
        """Only with a thread to spare, since no finish is waiting for it."""
        has_room = len(self._checks) + len(self._ahead) < database.JUDGING_THREADS
        if settings.FAIR_PLAY and has_room and attempt_id not in self._ahead:
            self._ahead.add(attempt_id)
            task = detach(database.survive(database.judging.run(check_ahead, attempt_id)))
            task.add_done_callback(lambda _: self._ahead.discard(attempt_id))

    def answer_later(
        self, attempt_id: str, pending: ResultJson, answer: Callable[[ResultJson], Awaitable[None]]
    ) -> None:
        """`answer` is called once: with the verdict, or with `pending` if none comes in time."""

        async def wait_and_answer() -> None:
            await answer(await self._in_time(attempt_id) or pending)

        task = detach(wait_and_answer())
        self._answers.add(task)
        task.add_done_callback(self._answers.discard)

    async def all_answered(self) -> None:
        if self._answers:
            await asyncio.wait(self._answers)

    async def _in_time(self, attempt_id: str) -> ResultJson | None:
        if len(self._checks) >= MOST_WAITING:
            return None
        check = asyncio.create_task(
            database.survive(database.judging.run(give_verdict, attempt_id))
        )
        self._checks.add(check)
        check.add_done_callback(self._checks.discard)
        await asyncio.wait([check], timeout=PATIENCE_S)  # A late check still stores its verdict.
        return check.result() if check.done() else None
