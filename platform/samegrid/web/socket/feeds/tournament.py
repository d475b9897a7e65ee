"""Tells those who watch a tournament its table and their own puzzle.

There are three ways out, so that neither a start nor a finish waits for a large field:

- The table is read and encoded once for all watchers, and the less often the more they are.
- A round's first messages are read ahead of its start, and only written at the instant.
- A Rush's next puzzle goes to its player alone, beside the table that was last read.
"""

import asyncio
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from time import monotonic

from samegrid.base import clock
from samegrid.base.encoding import encode
from samegrid.base.errors import Forbidden, NotFound
from samegrid.base.ids import read_code
from samegrid.domain.tournaments.actions.course import current_tournament
from samegrid.domain.tournaments.actions.viewing import climbed_viewers, current_viewers, read_ahead
from samegrid.domain.tournaments.admission import require_may_see
from samegrid.domain.tournaments.models import NO_SUCH_TOURNAMENT, Standing, Step, Tournament
from samegrid.domain.tournaments.queries import versions_of
from samegrid.domain.tournaments.serializers import own_json, shared_json, version_for
from samegrid.domain.tournaments.snapshots import Snapshot, Viewer, snapshot_of
from samegrid.domain.tournaments.topics import tournament_topic
from samegrid.infra.events import Event
from samegrid.infra.loop import database
from samegrid.infra.loop.batch_loader import BatchLoader
from samegrid.infra.loop.detached import detach
from samegrid.infra.loop.shared_job import SharedJob
from samegrid.web.limits.guessing import guessing_at
from samegrid.web.socket.deadlines import pause_until
from samegrid.web.socket.feeds.feed import Feed, Watch
from samegrid.web.socket.open_socket import OpenSocket
from samegrid.web.socket.presence_tracker import PresenceTracker

_LEAST_REST_S = 0.5
_REST_PER_WATCHER_S = 0.003
_SOCKETS_AT_ONCE = 40
"""Between two such handfuls, the loop answers moves."""
_READ_AT_ONCE = 200
_READ_AHEAD_MS = 700

_climbing = database.DatabaseThreads(1, "climbing")
"""For a Rush's next puzzles alone, so that no reading of a table queues in front of them."""


@BatchLoader
def _stored(codes: Collection[str]) -> dict[str, Tournament]:
    return Tournament.objects.in_bulk(codes)


async def open_feed(watch: Watch) -> "TournamentFeed":
    player_id = watch.socket.player_id
    async with guessing_at(watch.socket.address, watch.key, player_id):
        if (tournament := await _stored(read_code(watch.key))) is None:
            raise NotFound(NO_SUCH_TOURNAMENT)
    if tournament.is_private:
        try:
            await database.reading.run(require_may_see, tournament, player_id)
        except Forbidden as refusal:
            raise NotFound(refusal.text) from None
    return TournamentFeed(tournament.code, watch.presence)


class _Edition:
    """A snapshot, with the encoding that its watchers share."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        tournament = snapshot.tournament
        self.moment = snapshot.phase, tournament.round, tournament.next_at, tournament.paused
        """A change in it is told without a rest."""
        self._openings: dict[str, str] = {}

    def message_for(self, viewer: Viewer, site_url: str) -> str:
        if site_url not in self._openings:
            shared = {"type": "tournament", "tournament": shared_json(self.snapshot, site_url)}
            self._openings[site_url] = encode(shared).removesuffix("}}")
        own = encode(own_json(self.snapshot, viewer)).removeprefix("{")
        return f"{self._openings[site_url]},{own}}}"


@dataclass
class _Told:
    version: int = 0
    rung: int = 0
    moment: object = None


def _read(code: str, known: Snapshot | None) -> Snapshot:
    return snapshot_of(current_tournament(code), clock.now(), known=known)


def _in_parts(sockets: Sequence[OpenSocket], size: int) -> Iterator[Sequence[OpenSocket]]:
    return (sockets[n : n + size] for n in range(0, len(sockets), size))


class TournamentFeed(Feed[_Told]):
    def __init__(self, code: str, presence: PresenceTracker) -> None:
        super().__init__(code, [tournament_topic(code)])
        self._presence = presence
        self._edition: _Edition | None = None
        self._sockets_of: dict[str, set[OpenSocket]] = {}
        self._rests_until = 0.0
        self._after_rest: asyncio.TimerHandle | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._start: tuple[int, asyncio.Task[None]] | None = None
        """The instant of a coming start, and the task that will tell of it."""
        self._is_read_ahead = False
        self._round: str | None = None
        """The race in which its watchers are present."""
        self._climbers: set[str] = set()
        self._telling_climbers = SharedJob(self._tell_climbers)

    def add(self, socket: OpenSocket) -> None:
        self.watchers[socket] = _Told()
        self._sockets_of.setdefault(socket.player_id, set()).add(socket)

    def remove(self, socket: OpenSocket) -> None:
        super().remove(socket)
        theirs = self._sockets_of.get(socket.player_id, set())
        theirs.discard(socket)
        if not theirs:
            self._sockets_of.pop(socket.player_id, None)
        if not self.watchers:
            self._call_off_start()
            for timer in filter(None, (self._alarm, self._after_rest)):
                timer.cancel()

    async def hear(self, event: Event) -> None:
        is_rush = self._edition is not None and self._edition.snapshot.tournament.is_rush
        if event.get("urgent"):
            self._call_off_start()  # What was read ahead may no longer hold.
            self.refresh()
        if is_rush and event.get("player") in self._sockets_of:
            self._climbers.add(event["player"])
            self._telling_climbers.ask()
        elif not event.get("urgent"):
            self._refresh_after_rest()

    def _refresh_after_rest(self) -> None:
        if self._after_rest is None and self.watchers:
            wait_s = self._rests_until - monotonic()
            self._after_rest = asyncio.get_running_loop().call_later(wait_s, self._end_rest)

    def _end_rest(self) -> None:
        self._after_rest = None
        self.refresh()

    async def _read_and_tell(self) -> None:
        if self._start and self._is_read_ahead:  # A later table would make that reading useless.
            await asyncio.wait([self._start[1]])
        # One who comes during the read may know of later changes, and has asked for another read.
        waiting = list(self.watchers.items())
        known = self._edition.snapshot if self._edition else None
        edition = self._adopt(await database.reading.run(_read, self.key, known))
        snapshot = edition.snapshot
        self._expect(snapshot)
        behind = [(socket, told) for socket, told in waiting if told.version < snapshot.version]
        due = [socket for socket, told in behind if told.moment != edition.moment]
        if len(due) < len(behind):
            if monotonic() < self._rests_until:
                self._refresh_after_rest()
            else:
                due = [socket for socket, _ in behind]
                rest_s = max(_LEAST_REST_S, len(self.watchers) * _REST_PER_WATCHER_S)
                self._rests_until = monotonic() + rest_s
        for sockets in _in_parts(due, _READ_AT_ONCE):
            player_ids = {socket.player_id for socket in sockets}
            viewers = await database.reading.run(current_viewers, snapshot, player_ids)
            await self._tell_by_handfuls(edition, sockets, viewers)

    def _adopt(self, snapshot: Snapshot) -> _Edition:
        """Gives the later of it and the last, since a reading can be overtaken by a start."""
        if self._edition is None or self._edition.snapshot.version < snapshot.version:
            self._edition = _Edition(snapshot)
        return self._edition

    async def _tell_by_handfuls(
        self, edition: _Edition, sockets: Sequence[OpenSocket], viewers: Mapping[str, Viewer]
    ) -> None:
        for handful in _in_parts(sockets, _SOCKETS_AT_ONCE):
            await self._tell(edition, handful, viewers)
            await asyncio.sleep(0)

    async def _tell(
        self, edition: _Edition, sockets: Collection[OpenSocket], viewers: Mapping[str, Viewer]
    ) -> None:
        for socket in sockets:
            told, viewer = self.watchers.get(socket), viewers.get(socket.player_id)
            if told is None or viewer is None:
                continue
            version = version_for(edition.snapshot, viewer)
            rung = viewer.line.rung if viewer.line else told.rung
            # Two readings can cross, and the older must not take a puzzle back.
            if rung < told.rung or version <= told.version:
                continue
            told.version, told.rung, told.moment = version, rung, edition.moment
            await socket.send_text(edition.message_for(viewer, socket.site_url), self.id)
            if self._round and viewer.participant and viewer.participant.standing == Standing.IN:
                self._presence.arrive(socket, self._round)

    async def _tell_climbers(self) -> None:
        climbers, self._climbers = self._climbers, set()
        if not climbers or self._edition is None:
            return
        reading = _climbing.run(climbed_viewers, self._edition.snapshot, climbers, told=True)
        if viewers := await database.survive(reading):
            sockets = [socket for key in climbers for socket in self._sockets_of.get(key, ())]
            await self._tell(self._edition, sockets, viewers)
        self._refresh_after_rest()  # Only now, or the table's reading would slow their puzzles.

    def _expect(self, snapshot: Snapshot) -> None:
        """Gets ready for what time will bring."""
        tournament = snapshot.tournament
        race = tournament.race if tournament.step == Step.PLAY else None
        earlier, self._round = self._round, race.code if race else None
        if earlier and earlier != self._round:
            self._presence.leave_race(earlier)
        if self._alarm:
            self._alarm.cancel()
        if not self.watchers:
            return
        if opens_at := tournament.opens_after(snapshot.at):
            if self._start is None or self._start[0] != opens_at:
                self._call_off_start()
                self._start = opens_at, detach(self._tell_start(opens_at))
        elif tournament.due_at is not None:
            wait_s = pause_until(tournament.due_at)
            self._alarm = asyncio.get_running_loop().call_later(wait_s, self.refresh)

    def _call_off_start(self) -> None:
        if self._start:
            self._start[1].cancel()
        self._start, self._is_read_ahead = None, False

    async def _tell_start(self, at: int) -> None:
        await _sleep_until(at - _READ_AHEAD_MS)
        self._is_read_ahead = True
        reading = database.reading.run(read_ahead, self.key, at, set(self._sockets_of))
        ahead = await database.survive(reading)
        await _sleep_until(at)
        self._start, self._is_read_ahead = None, False
        if ahead:
            snapshot, viewers = ahead
            edition = self._adopt(snapshot)
            if edition.snapshot is snapshot:
                await self._tell_by_handfuls(edition, list(self.watchers), viewers)
        self.refresh()

    @property
    def stamp(self) -> int:
        return self._edition.snapshot.version if self._edition else 0

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        return versions_of(Tournament.objects.in_bulk(keys).values(), clock.now())


async def _sleep_until(instant: int) -> None:
    while (left_ms := instant - clock.now()) > 0:
        await asyncio.sleep(left_ms / 1000)
