"""Tells the sockets in one race what each of them may know."""

import asyncio
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from django.db.models import F, Sum
from django.db.models.functions import Coalesce

from samegrid.base.encoding import encode
from samegrid.base.errors import NotFound
from samegrid.base.ids import read_code
from samegrid.domain.play.actions.watching import admit_to_boards
from samegrid.domain.races.actions.course import current_race
from samegrid.domain.races.models import NO_SUCH_RACE, Kind, Mode, Race, State
from samegrid.domain.races.serializers import Position
from samegrid.domain.races.snapshots import RaceSnapshot
from samegrid.domain.races.topics import race_topic
from samegrid.domain.ratings.serializers import rated_snapshots
from samegrid.infra.events import Event
from samegrid.infra.isolation import for_each_alone
from samegrid.infra.loop import database
from samegrid.infra.loop.batch_loader import BatchLoader
from samegrid.infra.rows import Among
from samegrid.web.limits.guessing import guessing_at
from samegrid.web.socket.deadlines import pause_until
from samegrid.web.socket.feeds.feed import Feed, Watch
from samegrid.web.socket.open_socket import OpenSocket

_WORD_OF_AN_END_MS = 500


@dataclass
class _Told:
    version: int = 0
    progress: dict[str, int] = field(default_factory=dict)
    """The last `seq` sent of each rival; `boards` likewise."""
    boards: dict[str, int] = field(default_factory=dict)
    admitted: bool = False
    """As a spectator, to the puzzle and the boards."""


def _progress_message(race: Race, position: Position) -> str:
    return encode(
        {
            "type": "progress",
            "race": race.code,
            "player": position["player"],
            "seq": position["seq"],
            "filled": position["filled"],
            "total": position["total"],
            "mask": position["mask"],
            "score": position["score"] if race.mode == Mode.SCORE else None,
        }
    )


def _board_message(race: Race, position: Position) -> str:
    shown = {key: position[key] for key in ("player", "seq", "board")}
    return encode({"type": "board", "race": race.code, **shown})


@BatchLoader
def _snapshot_of(codes: Collection[str]) -> dict[str, RaceSnapshot]:
    snapshots = rated_snapshots(codes)
    if due := [code for code, snapshot in snapshots.items() if snapshot.race.is_due]:
        for_each_alone(due, current_race)
        snapshots |= rated_snapshots(due)
    return snapshots


@BatchLoader
def _stored_code(codes: Collection[str]) -> dict[str, str]:
    found = Race.objects.filter(code__in=codes).exclude(kind=Kind.ROUND)
    return {code: code for (code,) in found.values_list("code")}


async def _race_code(watch: Watch) -> str:
    async with guessing_at(watch.socket.address, watch.key, watch.socket.player_id):
        if code := await _stored_code(read_code(watch.key)):
            return code
        raise NotFound(NO_SUCH_RACE)


async def open_feed(watch: Watch) -> "RaceFeed":
    code = await _race_code(watch)
    watch.socket.screens.discard(code)
    if stored := watch.presence.arrive(watch.socket, code):
        await stored.wait()
    return RaceFeed(code)


async def open_screen_feed(watch: Watch) -> "RaceFeed":
    """A race, with no presence in it."""
    code = await _race_code(watch)
    watch.socket.screens.add(code)
    return RaceFeed(code)


async def _admit_spectators(snapshot: RaceSnapshot, newcomers: set[str]) -> set[str]:
    """Returns those who may now see the boards."""
    race = snapshot.race
    spectators = newcomers - snapshot.entries.keys() - race.removed_ids
    if spectators and race.show_boards and race.chart and race.state == State.RUNNING:
        return await database.reading.run(admit_to_boards, race.chart, spectators)
    return set()


class RaceFeed(Feed[_Told]):
    def __init__(self, code: str) -> None:
        super().__init__(code, [race_topic(code)])
        self._snapshot: RaceSnapshot | None = None
        self._positions: dict[str, Position] = {}
        self._alarm: asyncio.TimerHandle | None = None

    def add(self, socket: OpenSocket) -> None:
        self.watchers[socket] = _Told()

    def remove(self, socket: OpenSocket) -> None:
        super().remove(socket)
        if self._alarm and not self.watchers:
            self._alarm.cancel()

    async def hear(self, event: Event) -> None:
        if event["type"] == "changed":
            self.refresh()
        elif event["type"] == "reaction":
            for socket in [each for each in self.watchers if each.player_id in event["to"]]:
                await socket.send({"type": "reaction", **event["message"]})
        elif self._note(event["position"]) and self._snapshot and self._snapshot.chart:
            await self._tell_position(self._snapshot, event["position"])

    async def _read_and_tell(self) -> None:
        # One who comes during the read may know of later changes, and has asked for another read.
        waiting = list(self.watchers.items())
        newcomers = {socket.player_id for socket, told in waiting if not told.admitted}
        if not (snapshot := await _snapshot_of(self.key)):
            raise NotFound(NO_SUCH_RACE)
        admitted = await _admit_spectators(snapshot, newcomers)
        self._snapshot = snapshot
        self._set_alarm(snapshot.race)
        for socket, told in waiting:
            if self.watchers.get(socket) is told and told.version < snapshot.race.version:
                told.version = snapshot.race.version
                told.admitted |= socket.player_id in admitted
                view = snapshot.seen_by(socket.player_id, socket.site_url)
                if told.admitted and snapshot.chart:
                    view["puzzle"] = snapshot.chart["puzzle"]
                await socket.send({"type": "race", "race": view}, self.id)
        for position in snapshot.positions():
            self._note(position)
            await self._tell_position(snapshot, self._positions[position["player"]])

    def _note(self, position: Position) -> bool:
        """False if it has been overtaken: events from different processes can cross."""
        known = self._positions.get(position["player"])
        if known and known["seq"] >= position["seq"]:
            return False
        self._positions[position["player"]] = position
        return True

    async def _tell_position(self, snapshot: RaceSnapshot, position: Position) -> None:
        progress, board = _progress_message(snapshot.race, position), None
        racer, seq = position["player"], position["seq"]
        for socket, told in list(self.watchers.items()):
            # A room full of racers can see a screen, whoever is signed in at it.
            is_personal = self.key not in socket.screens
            if (is_personal and socket.player_id == racer) or not told.version:
                continue
            if told.progress.get(racer, 0) < seq:
                told.progress[racer] = seq
                await socket.send_text(progress, (self.key, racer, "progress"))
            has_earned = is_personal and socket.player_id in snapshot.finishers
            if (told.admitted or has_earned) and told.boards.get(racer, -1) < seq:
                told.boards[racer] = seq
                board = board or _board_message(snapshot.race, position)
                await socket.send_text(board, (self.key, racer, "board"))

    def _set_alarm(self, race: Race) -> None:
        """Reading a race at the moment that it is due is what starts it on time. `deadlines` ends
        it, so that reading is only for an end of which no word has come."""
        if self._alarm:
            self._alarm.cancel()
        if race.due_at is not None and self.watchers:
            at = race.due_at + (_WORD_OF_AN_END_MS if race.state == State.RUNNING else 0)
            self._alarm = asyncio.get_running_loop().call_later(pause_until(at), self.refresh)

    @property
    def stamp(self) -> int:
        version = self._snapshot.race.version if self._snapshot else 0
        return version + sum(position["seq"] for position in self._positions.values())

    @staticmethod
    def stored_stamps(keys: Collection[str]) -> Mapping[str, int]:
        races = Race.objects.filter(Among("code", keys)).values("code")
        stamped = races.annotate(stamp=F("version") + Coalesce(Sum("entries__attempt__seq"), 0))
        return dict(stamped.values_list("code", "stamp"))
