"""Feeds of any kind, shared and repaired."""

import asyncio

import pytest

from samegrid.infra.loop.event_bus import EventBus
from samegrid.web.socket import subscriptions
from samegrid.web.socket.feeds.feed import Feed
from samegrid.web.socket.open_socket import OpenSocket
from samegrid.web.socket.outlet import Outlet
from samegrid.web.socket.subscriptions import Subscriptions

STORED = {"tally": 0}


class TallyFeed(Feed[None]):
    stamp = -1

    def __init__(self):
        super().__init__("tally", ["tally"])

    def add(self, socket):
        self.watchers[socket] = None

    async def hear(self, event):
        self.refresh()

    async def _read_and_tell(self):
        self.stamp = STORED[self.key]
        for socket in self.watchers:
            await socket.send_text(f"{type(self).__name__} {self.stamp}")

    @staticmethod
    def stored_stamps(keys):
        return dict(STORED)


class BrokenFeed(TallyFeed):
    @staticmethod
    def stored_stamps(keys):
        raise ValueError("a bad row")


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(subscriptions, "_EVENT_GRACE_S", 0)


def test_a_kind_of_feed_that_fails_keeps_no_other_from_being_repaired(monkeypatch):
    async def scenario():
        told = asyncio.Queue()
        socket = OpenSocket("player", "", "", Outlet(told.put_nowait))
        watched = Subscriptions(EventBus())
        await watched.add(socket, BrokenFeed())
        await watched.add(socket, TallyFeed())  # The same key, and yet another thing.
        monkeypatch.setitem(STORED, "tally", 1)  # With no event.
        await watched.refresh_stale_feeds()
        async with asyncio.timeout(10):
            return [await told.get() for _ in range(3)]

    assert asyncio.run(scenario()) == ["BrokenFeed 0", "TallyFeed 0", "TallyFeed 1"]
