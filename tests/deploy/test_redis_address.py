"""Every client of Redis reads REDIS_URL alike, and checks the certificate of a real server."""

import asyncio
from contextlib import suppress

import pytest
from celery import Celery
from django.core.exceptions import ImproperlyConfigured
from kombu.exceptions import OperationalError
from redis import Redis as RedisClient
from redis import RedisError

from samegrid.infra import environment
from samegrid.infra.events import PREFIX, REDIS_OPTIONS
from samegrid.infra.loop.redis_relay import RedisRelay
from samegrid.infra.processes import kept
from samegrid.infra.redis_address import celery_settings, normalised
from samegrid.web.limits.counters import Counters
from tests.support.certificates import self_signed
from tests.support.services import Redis
from tests.support.site import Worker
from tests.support.waiting import PATIENCE_S, eventually

OPTIONS = "health_check_interval=30&socket_timeout=0.3&decode_responses=True&protocol=3&db=2"


class TlsRedis(Redis):
    def __init__(self, certificate, key):
        super().__init__()
        self.certificate, self._key = certificate, key
        self.url = f"rediss://:p%40ss;w%C3%B6rd@127.0.0.1:{self.port}"

    def _listening(self):
        files = ["--tls-cert-file", self.certificate, "--tls-key-file", self._key]
        ports = ["--port", "0", "--tls-port", str(self.port)]
        return [*ports, *files, "--tls-auth-clients", "no", "--requirepass", "p@ss;wörd"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with TlsRedis(*self_signed(tmp_path_factory.mktemp("tls"), "redis")) as server:
        yield server


async def is_relayed(url, quiet_s, patience_s):
    heard = asyncio.Queue()
    sender, listener = RedisRelay(url, heard.put), RedisRelay(url, heard.put)
    sender.start()
    listener.start()
    await listener.subscribe("news")
    await asyncio.sleep(quiet_s)
    sender.send({"topic": "news"})
    with suppress(TimeoutError):
        return bool(await asyncio.wait_for(heard.get(), patience_s))
    return False


def clients_that_get_through(address, quiet_s=0, patience_s=0.3):
    url, through = normalised(address), set()
    app = Celery(set_as_current=False)
    app.conf.update(celery_settings(url, {}))
    with suppress(OperationalError), app.connection_for_write() as broker:
        broker.ensure_connection(max_retries=0)
        through.add("celery")
    with suppress(RedisError), RedisClient.from_url(url, **REDIS_OPTIONS) as redis:
        redis.publish(PREFIX, b"")
        through.add("events")
    Counters(url).add(address, 1, 60)
    kept.forget_all()  # Where it counts when it does not get through.
    if Counters(url).read(address):
        through.add("limits")
    if asyncio.run(is_relayed(url, quiet_s, patience_s)):
        through.add("relay")
    return through


@pytest.mark.parametrize("check", ["ssl_ca_certs={}", "ssl_cert_reqs=CERT_NONE"])
def test_all_get_through_with_options_if_the_certificate_is_trusted_or_waived(server, check):
    url = f"{server.url}?{check.format(server.certificate)}&{OPTIONS}"
    through = clients_that_get_through(url, quiet_s=0.5, patience_s=PATIENCE_S)
    assert through == {"celery", "events", "limits", "relay"}


def test_none_accepts_an_unknown_authority_or_another_hosts_certificate(server, tmp_path):
    assert clients_that_get_through(server.url) == set()
    with TlsRedis(*self_signed(tmp_path, "other", "DNS:other.example")) as other:
        assert clients_that_get_through(f"{other.url}?ssl_ca_certs={other.certificate}") == set()


def test_a_worker_says_that_a_certificate_is_bad_and_works_with_a_good_one(server, tmp_path):
    with Worker(tmp_path, REDIS_URL=server.url) as worker:
        eventually(lambda: "certificate verify failed" in worker.log, "the complaint")
        worker.kill()
    assert "w%C3%B6rd" not in worker.log
    url = f"{server.url}/3?ssl_ca_certs={server.certificate}&health_check_interval=30"
    with Worker(tmp_path, REDIS_URL=url), RedisClient.from_url(url) as redis:
        eventually(lambda: redis.exists("_kombu.binding.celery"), "the worker's queue")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://:hush@127.0.0.1?helth_check_interval=30", "helth_check_interval is unknown"),
        ("redis://:hush@127.0.0.1?socket_timeout=soon", "socket_timeout .* wrong value"),
        ("redis://:hush@127.0.0.1?ssl_cert_reqs=required", "need rediss://"),
        ("rediss://:hush@127.0.0.1?ssl_cert_reqs=yes", "ssl_cert_reqs must be"),
    ],
)
def test_a_wrong_option_is_named_at_the_start(monkeypatch, url, cause):
    monkeypatch.setenv("REDIS_URL", url)
    with pytest.raises(ImproperlyConfigured, match=cause) as refusal:
        environment.redis_url()
    assert "hush" not in str(refusal.value)
