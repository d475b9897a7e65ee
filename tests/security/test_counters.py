"""Counts are shared through Redis, and go on without it."""

import socket

from samegrid.web.limits import counters as module
from samegrid.web.limits.counters import Counters
from tests.support.services import Redis


def test_counts_outlive_redis_and_return_to_it(monkeypatch):
    monkeypatch.setattr(module, "_REST_S", 0)
    with Redis() as redis:
        one, other = Counters(redis.url), Counters(redis.url)
        assert [one.add("key", 1, 60), other.add("key", 1, 60)] == [1, 2]
        assert 0 < other.seconds_left("key") <= 60
        redis.stop()
        assert [one.add("key", 1, 60), one.add("key", 1, 60), other.read("key")] == [1, 2, 2]
        redis.start()
        assert [one.add("key", 1, 60), other.add("key", 1, 60)] == [1, 2]


def test_a_redis_that_never_answers_is_waited_for_once(caplog):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        counts = Counters(f"redis://127.0.0.1:{silent.getsockname()[1]}")
        assert [counts.add("key", 1, 60) for _ in range(3)] == [1, 2, 3]
    assert caplog.text.count("Limits are counted without Redis") == 1
