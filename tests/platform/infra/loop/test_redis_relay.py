"""Between servers, an event goes only to those that listen to its topic."""

import asyncio

import pytest
from redis import Redis as Client

from samegrid.infra import events
from samegrid.infra.loop.event_bus import EventBus
from tests.support.services import Redis
from tests.support.waiting import PATIENCE_S, eventually


@pytest.fixture
def redis(settings):
    with Redis() as server:
        settings.REDIS_URL = server.url
        yield server


def run(story):
    async def with_two_servers():
        here, there = EventBus(), EventBus()
        here.start()
        there.start()
        async with asyncio.timeout(PATIENCE_S):
            await story(here, there, asyncio.Queue())

    asyncio.run(with_two_servers())


def test_nothing_that_follows_a_subscription_is_missed_or_heard_twice(redis):
    async def story(here, there, heard):
        for number in range(50):
            event = {"topic": f"race.{number % 2}", "words": f"a line\nand a space {number}"}
            await there.listen(event["topic"], heard.put)
            await (here, there)[number % 3 == 0].publish(event)
            assert await heard.get() == event
            there.stop_listening(event["topic"], heard.put)
        assert heard.empty()

    run(story)


def test_redis_sends_on_only_what_another_server_is_listening_to(redis):
    async def story(here, there, heard):
        await here.listen("mine", asyncio.Queue().put)
        await there.listen("dropped", heard.put)
        there.stop_listening("dropped", heard.put)
        await there.listen("theirs", heard.put)
        for topic in ("mine", "nobodys", "dropped", "theirs"):
            await here.publish({"topic": topic})
        assert await heard.get() == {"topic": "theirs"}

    run(story)
    with Client.from_url(redis.url) as client:
        assert client.info("commandstats")["cmdstat_publish"]["calls"] == 1


def test_subscriptions_are_made_again_after_a_restart_and_hear_a_worker(redis):
    async def story(_, there, heard):
        await there.listen("before", heard.put)
        await asyncio.to_thread(redis.stop)
        await there.listen("during", heard.put)
        await asyncio.to_thread(redis.start)
        with Client.from_url(redis.url) as client:
            for topic in ("before", "during"):
                channel, data = events.PREFIX + topic, events.pack([{"topic": topic}])
                await asyncio.to_thread(eventually, lambda: client.publish(channel, data))  # noqa: B023
                assert await heard.get() == {"topic": topic}

    run(story)
