"""Several processes are one server: one port, one set of limits, one /metrics."""

import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import httpx
import psycopg
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.sync.client import connect

from samegrid.web.limits.table import REPORTS
from samegrid.web.socket.registry import MOST_SOCKETS
from tests.faults.processes import is_gone
from tests.support.addresses import BEHIND_A_PROXY
from tests.support.client import Client, solving_moves
from tests.support.services import Redis
from tests.support.site import Site
from tests.support.waiting import PATIENCE_S, eventually


def new_token(site):
    address = f"{site.url}/api/v1/players"
    return httpx.post(address, json={"name": "Ada"}, trust_env=False, verify=False).json()["token"]


def holders(site, wire):
    """The names of the processes that have the other end of a connection."""
    return [
        process.name()
        for process in [site.processes()[0], *site.children()]
        if any(each.raddr == wire.getsockname() for each in process.net_connections())
    ]


def assert_is_a_working_socket(site, wire):
    headers = {"Authorization": f"Bearer {new_token(site)}"}
    with connect(f"ws://127.0.0.1:{site.port}/ws/v1/", sock=wire, additional_headers=headers) as ws:
        ws.send(json.dumps({"type": "ping"}))
        assert json.loads(ws.recv(PATIENCE_S))["type"] == "pong"
        (holder,) = eventually(lambda: len(found := holders(site, wire)) == 1 and found)
        assert holder == "sg-sockets-1"


def test_a_socket_goes_to_a_socket_process_which_comes_before_pages(site):
    assert_is_a_working_socket(site, socket.create_connection(("127.0.0.1", site.port)))
    assert site.serving("pages").nice() > site.serving("sockets").nice()


def test_a_connection_that_has_carried_a_page_can_become_a_socket(site):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=PATIENCE_S)) as proxy:
        proxy.request("GET", "/healthz")
        assert proxy.getresponse().read() == b"alive\n"
        assert holders(site, proxy.sock)[-1].startswith("sg-pages")
        assert_is_a_working_socket(site, proxy.sock)


def test_a_handshake_that_comes_a_byte_at_a_time_holds_up_nobody(site):
    handshake = (
        "GET /ws/v1/ HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\nSec-WebSocket-Version: 13\r\n"
        f"Authorization: Bearer {new_token(site)}\r\n\r\n"
    ).encode()
    with socket.create_connection(("127.0.0.1", site.port), PATIENCE_S) as wire:
        wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for at in range(len(handshake)):
            wire.sendall(handshake[at : at + 1])
            if at == 5:
                assert Client(site).get("me")
        assert wire.recv(12) == b"HTTP/1.1 101"


def scraped(site, name, **labels):
    text = httpx.get(f"{site.url}/metrics", trust_env=False, verify=False).text
    samples = (each for family in text_string_to_metric_families(text) for each in family.samples)
    return [
        each.value
        for each in samples
        if each.name == name and labels.items() <= each.labels.items()
    ]


@pytest.fixture(scope="module")
def wide(tmp_path_factory):
    """Two socket processes and three for pages, with limits counted in the parent's memory."""
    with Redis() as redis:
        site = Site(tmp_path_factory.mktemp("wide"), "--processes", "5", REDIS_URL=redis.url)
        site.redis = redis
        with site:
            yield site
    assert "Traceback" not in site.log, site.log


def through_each(site, role):
    """Each process of that role in turn is the only one that takes connections."""
    children = site.children(role)
    for chosen in children:
        with ExitStack() as stack:
            for other in set(children) - {chosen}:
                other.suspend()
                stack.callback(other.resume)
            yield chosen


@pytest.mark.slow
def test_a_players_sockets_are_counted_for_the_server_and_freed_by_a_death(wide):
    ada = Client(wide)
    with ExitStack() as sockets:
        for _ in through_each(wide, "sockets"):
            for _ in range(MOST_SOCKETS // 2):
                sockets.enter_context(ada.socket()).settle()
        assert scraped(wide, "samegrid_sockets") == [MOST_SOCKETS]
        with ada.socket() as extra:
            assert extra.next("error")["code"] == "limit"
        (doomed := wide.serving("sockets")).kill()
        eventually(lambda: not doomed.is_running(), "the parent to notice")
        with ada.socket() as extra:
            extra.settle()


@pytest.mark.slow
def test_metrics_add_up_and_do_not_fall_when_a_process_is_replaced(wide):
    ada, acks = Client(wide), "samegrid_move_latency_seconds_count"
    attempt = ada.post("attempts", game="futoshiki", atlas=1)
    eventually(lambda: len(scraped(wide, "process_open_fds")) == 6, "every process to answer")
    for done, _ in enumerate(through_each(wide, "sockets")):
        with ada.socket() as link:
            link.play(attempt, solving_moves(attempt)[done : done + 1], after=done)
    assert scraped(wide, acks) == [2]
    (doomed := wide.serving("sockets")).kill()
    eventually(lambda: not doomed.is_running(), "the parent to notice")
    assert scraped(wide, acks) == [2]


@pytest.mark.slow
def test_a_limit_is_not_multiplied_by_the_page_processes_even_without_redis(wide):
    bearer = {"Authorization": f"Bearer {new_token(wide)}"}
    address = f"{wide.url}/api/v1/attempts/nothing/report"
    wide.redis.stop()
    try:
        statuses = [
            httpx.post(address, json={}, headers=bearer, trust_env=False, verify=False).status_code
            for _ in through_each(wide, "pages")
            for _ in range(REPORTS.per_player)
        ]
    finally:
        wide.redis.start()
    assert statuses.count(429) == 2 * REPORTS.per_player


@pytest.mark.slow
def test_all_page_processes_share_one_set_of_solvers(wide):
    for seed, _ in enumerate(through_each(wide, "pages")):
        Client(wide).post("attempts", game="futoshiki", seed=seed)
    assert [child.name() for child in wide.children() if child.children()] == ["sg-background"]


@pytest.mark.slow
def test_a_rush_of_requests_stays_within_the_budget_of_connections(tmp_path, postgres):
    url, budget = postgres.new_database(), 19
    settings = {"DATABASE_URL": url, "SAMEGRID_DATABASE_CONNECTIONS": str(budget)}
    others = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND usename <> ''"
    with (
        Site(tmp_path, "--processes", "3", **settings) as site,
        ThreadPoolExecutor(40) as browsers,
        psycopg.connect(url) as blocker,
    ):
        ada = Client(site)
        blocker.execute("LOCK TABLE players_player")
        answers = [browsers.submit(ada.request, "GET", "me") for _ in range(40)]
        eventually(lambda: any(answer.done() for answer in answers), "one to find no connection")
        assert 4 <= blocker.execute(others).rowcount - 1 <= budget
        blocker.rollback()


@pytest.mark.slow
@pytest.mark.parametrize(("processes", "children"), [("1", 0), ("2", 3)])
def test_ctrl_c_stops_every_process_without_a_complaint(tmp_path, processes, children):
    with Site(tmp_path, "--processes", processes, **BEHIND_A_PROXY) as site:
        ada = Client(site)
        attempt = ada.post("attempts", game="futoshiki", seed=1)
        with ada.socket() as link:
            assert link.finish(attempt)
        assert len(site.children()) == children
        family = site.processes()
        for process in family:
            os.kill(process.pid, signal.SIGINT)
        assert site.process.wait(PATIENCE_S) == 0
        eventually(lambda: all(map(is_gone, family)), "every process to end")
    assert site.log.splitlines() == [f"Samegrid is at {site.url}/"]
