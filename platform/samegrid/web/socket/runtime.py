"""The parts that all of one process's sockets share. Any of their state can be lost unharmed."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from samegrid.domain.players.topics import ACCESS_TOPIC
from samegrid.infra import events
from samegrid.infra.loop.detached import detach
from samegrid.infra.loop.event_bus import EventBus
from samegrid.web.socket.conducting import keep_drawing_charts, keep_tournaments_moving
from samegrid.web.socket.deadlines import Deadlines, keep_advancing_overdue_races
from samegrid.web.socket.feeds.feed import Watch
from samegrid.web.socket.feeds.watchable import WATCHABLE
from samegrid.web.socket.move_writer import MoveWriter
from samegrid.web.socket.online_tracker import OnlineTracker, keep_forgetting_dead_servers
from samegrid.web.socket.open_socket import OpenSocket
from samegrid.web.socket.pacing import keep_overdue_pacers_moving, keep_pacers_moving
from samegrid.web.socket.patrol import Patrol
from samegrid.web.socket.presence_tracker import PresenceTracker, keep_sweeping
from samegrid.web.socket.registry import SocketRegistry
from samegrid.web.socket.subscriptions import Subscriptions


class SocketRuntime:
    def __init__(self) -> None:
        self._bus = EventBus()
        self._presence = PresenceTracker()
        self._online = OnlineTracker()
        self._patrol = Patrol()
        self._subscriptions = Subscriptions(self._bus)
        self.registry = SocketRegistry()
        # A racer who is moving is present, watching or not.
        self.writer = MoveWriter(self._bus, on_racing=self._presence.arrive)

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        events.send_through(lambda event: loop.call_soon_threadsafe(self.publish, event))
        self._bus.start()
        detach(self._bus.listen(ACCESS_TOPIC, self.registry.hear))
        detach(self.registry.recheck_in_turn())
        detach(self.writer.run())
        detach(Deadlines(self.writer, self._presence.races).keep_watching())
        detach(keep_pacers_moving(self._bus, self._presence.races))
        detach(self._presence.keep_renewing())
        detach(self._online.keep_renewing())
        detach(self._subscriptions.keep_repairing())
        self._start_patrol()

    def _start_patrol(self) -> None:
        patrol = self._patrol
        detach(patrol.keep_claiming())
        detach(keep_advancing_overdue_races(patrol))
        detach(keep_overdue_pacers_moving(self._bus, patrol))
        detach(keep_tournaments_moving(patrol))
        detach(keep_drawing_charts(patrol))
        detach(keep_sweeping(patrol))
        detach(keep_forgetting_dead_servers(patrol))

    async def wind_down(self) -> None:
        """Answers the moves in hand. Racers stay present, since they will be back in a moment."""
        await self.writer.idle.wait()
        await self.writer.verdicts.all_answered()
        self._presence.abandon()
        await self._patrol.stand_down()

    def admit(
        self, socket: OpenSocket, headers: Mapping[str, str], close: Callable[[], Awaitable[None]]
    ) -> None:
        self.registry.admit(socket, headers, close)
        self._online.arrive(socket)

    async def watch(self, socket: OpenSocket, kind: str, key: str) -> None:
        """Raises NotFound or TooMany."""
        feed = await WATCHABLE[kind](Watch(socket, key, self._presence))
        await self._subscriptions.add(socket, feed)

    def forget(self, socket: OpenSocket) -> None:
        socket.connected = False
        self.registry.forget(socket)
        self._subscriptions.forget(socket)
        self._presence.depart(socket)
        self._online.depart(socket)

    def publish(self, event: events.Event) -> None:
        detach(self._bus.publish(event))
