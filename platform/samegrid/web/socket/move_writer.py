"""Gathers every socket's moves, commits them together, and only then answers them."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from functools import partial

from samegrid.base import clock
from samegrid.base.encoding import encode
from samegrid.domain.clubs.attempts import with_clubs
from samegrid.domain.play.judging import AFTER_CONFLICT, CONFLICT, ORPHANED, Rejection, Submission
from samegrid.domain.play.serializers import ResultJson
from samegrid.domain.play.topics import attempt_topic, scoreboard_topic
from samegrid.domain.races.actions.moves import Outcome, Reply, commit_batch, refused
from samegrid.infra.isolation import DATABASE_FAULTS
from samegrid.infra.loop import database
from samegrid.infra.loop.event_bus import EventBus
from samegrid.infra.monitoring import metrics
from samegrid.web.socket.open_socket import OpenSocket
from samegrid.web.socket.verdicts import Verdicts

logger = logging.getLogger(__name__)

# A commit costs as much as ten moves, so the more sockets it served, the longer the next one waits
# for company. A move that comes after a quiet spell goes at once, and so do enough moves.
_INTERVAL_PER_SOCKET_S = 0.004
_LONGEST_INTERVAL_S = 0.02
_COMPANY_ENOUGH = 50
_LARGEST_BATCH = 500


def _store(submissions: list[Submission]) -> tuple[Outcome, dict[str, str]]:
    """With the message, by attempt, that puts right a sender who is out of step."""
    outcome = commit_batch(submissions)
    snapshots = {
        reply.snapshot["id"]: reply.snapshot for reply in outcome.replies if reply.snapshot
    }
    whole = with_clubs(list(snapshots.values())) if snapshots else []
    return outcome, {each["id"]: encode({"type": "attempt", "attempt": each}) for each in whole}


def _spoiled(socket: OpenSocket, submission: Submission) -> Rejection | None:
    """By the socket's earlier moves. Another device may have filled a refused move's place."""
    key = submission.attempt_id
    if key in socket.conflicted:
        return AFTER_CONFLICT
    if submission.follows and socket.last_sound.get(key) != submission.seq - 1:
        return ORPHANED
    socket.last_sound[key] = submission.seq
    return None


class MoveWriter:
    def __init__(self, bus: EventBus, on_racing: Callable[[OpenSocket, str], object]) -> None:
        self._bus = bus
        self.verdicts = Verdicts()
        self._on_racing = on_racing
        self._queue: deque[tuple[OpenSocket, Submission]] = deque()
        self._in_hand: list[tuple[OpenSocket, Submission]] = []
        self._has_work = asyncio.Event()
        self._may_commit = asyncio.Event()
        self.idle = asyncio.Event()
        self.idle.set()

    def submit(self, socket: OpenSocket, submission: Submission) -> None:
        socket.unanswered += 1
        socket.all_answered.clear()
        self._queue.append((socket, submission))
        self._has_work.set()
        self.idle.clear()
        if len(self._queue) >= _COMPANY_ENOUGH:
            self._may_commit.set()

    @property
    def stored_until(self) -> int:
        """Every move that was received before this instant has been stored or refused."""
        waiting = self._in_hand or self._queue
        return waiting[0][1].received_at if waiting else clock.now()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        while await self._has_work.wait():
            began = loop.time()
            batch = [self._queue.popleft() for _ in range(min(len(self._queue), _LARGEST_BATCH))]
            if not self._queue:
                self._has_work.clear()
            self._in_hand = batch
            try:
                await self._commit(batch)
            except Exception:
                logger.exception("A batch of moves could not be answered")
            self._in_hand = []
            for socket, _ in batch:
                socket.unanswered -= 1
                if not socket.unanswered:
                    socket.all_answered.set()
            if not self._queue:
                self.idle.set()
            sockets = len({socket for socket, _ in batch})
            interval = min(sockets * _INTERVAL_PER_SOCKET_S, _LONGEST_INTERVAL_S)
            await self._wait_for_company(began + interval)

    async def _wait_for_company(self, until: float) -> None:
        await asyncio.sleep(0)  # The answers leave first.
        if len(self._queue) < _COMPANY_ENOUGH:
            self._may_commit.clear()
            timer = asyncio.get_running_loop().call_at(until, self._may_commit.set)
            await self._may_commit.wait()
            timer.cancel()

    async def _commit(self, batch: list[tuple[OpenSocket, Submission]]) -> None:
        spoiled = [_spoiled(socket, submission) for socket, submission in batch]
        sound = [submission for (_, submission), bad in zip(batch, spoiled, strict=True) if not bad]
        try:
            outcome, snapshots = await database.moving.run(_store, sound)
        except DATABASE_FAULTS as error:
            logger.warning("%d moves could not be stored: %s", len(sound), error)
            outcome, snapshots = refused(sound), {}
        replies = iter(outcome.replies)
        for (socket, submission), bad in zip(batch, spoiled, strict=True):
            reply = Reply(bad) if bad else next(replies)
            await self._answer(socket, submission, reply)
            if reply.snapshot:
                await socket.send_text(snapshots[submission.attempt_id], submission.attempt_id)
        for attempt_id in outcome.about_to_finish:
            self.verdicts.look_ahead(attempt_id)
        for event in outcome.events:
            await self._bus.publish(event)

    async def _answer(self, socket: OpenSocket, submission: Submission, reply: Reply) -> None:
        about = {"attempt": submission.attempt_id, "seq": submission.seq}
        if reply.rejection:
            socket.last_sound.pop(submission.attempt_id, None)
            metrics.moves_refused.labels(reply.rejection.code).inc()
            await socket.send_error(reply.rejection.code, reply.rejection.text, **about)
        elif reply.result and reply.result["pending"]:
            acknowledge = partial(self._acknowledge, socket, submission, reply.scoreboard)
            self.verdicts.answer_later(submission.attempt_id, reply.result, acknowledge)
        else:
            await self._acknowledge(socket, submission, reply.scoreboard, reply.result)
        if reply.rejection is CONFLICT:
            socket.conflicted.add(submission.attempt_id)
        if reply.race:
            self._on_racing(socket, reply.race)

    async def _acknowledge(
        self,
        socket: OpenSocket,
        submission: Submission,
        scoreboard: str | None,
        result: ResultJson | None,
    ) -> None:
        key = submission.attempt_id
        await socket.send({"type": "ack", "attempt": key, "seq": submission.seq, "result": result})
        metrics.move_latency.observe((clock.now() - submission.received_at) / 1000)
        if result and result["pending"]:
            await self._bus.publish({"topic": attempt_topic(key), "type": "told_pending"})
        if result and scoreboard:  # After the ack, since it brings a Rush's next puzzle.
            topic = scoreboard_topic(scoreboard)
            await self._bus.publish(
                {"topic": topic, "type": "finished", "player": socket.player_id}
            )
