"""What deploy/ describes, as processes: Caddy, two servers, a worker, PostgreSQL and Redis."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.deploy.proxy import CADDYFILE, Caddy, TlsClient
from tests.support.client import solving_moves, started_race
from tests.support.services import Redis
from tests.support.site import SAMEGRID, Site, Worker
from tests.support.waiting import eventually

METRICS_KEY = {"Authorization": "Bearer for-prometheus"}


@pytest.fixture(scope="module")
def deployment(tmp_path_factory, postgres):
    caddy, data = Caddy(tmp_path_factory.mktemp("caddy")), tmp_path_factory.mktemp("data")
    with ExitStack() as stack:
        settings = {
            "DATABASE_URL": postgres.new_database(),
            "REDIS_URL": stack.enter_context(Redis()).url,
            "SAMEGRID_PUBLIC_URL": caddy.url,
            "SAMEGRID_TRUSTED_PROXIES": "127.0.0.1",
            "SAMEGRID_METRICS_TOKEN": "for-prometheus",
        }
        servers = [Site(data, **settings) for _ in range(2)]
        worker = Worker(data, **settings)
        with ThreadPoolExecutor() as starter:  # All at once, so all find the database empty.
            list(starter.map(stack.enter_context, [*servers, worker]))
        # Like Compose's names, this spelling of loopback is no host that the site answers to.
        addresses = [f"[::ffff:127.0.0.1]:{server.port}" for server in servers]
        stack.enter_context(caddy.serving(addresses))
        yield SimpleNamespace(caddy=caddy, servers=servers, worker=worker, data=data)
    for process in (*servers, worker):
        assert "Traceback" not in process.log, process.log


def test_pages_come_over_tls_with_secure_cookies_and_links(deployment):
    caddy = deployment.caddy
    ada = TlsClient(caddy)
    race = ada.post("races", game="compass")
    assert race["url"] == f"{caddy.url}/r/{race['code']}"
    page = caddy.get(f"/r/{race['code']}")
    assert f"{race['url']}/card.png" in page.text
    cookies = ada.request("POST", "players", json={}).headers.get_list("Set-Cookie")
    assert cookies
    assert all("Secure" in cookie for cookie in cookies)


@pytest.mark.parametrize("path", ["/metrics", "/metrics?x", "//metrics", "/%6detrics"])
def test_metrics_do_not_pass_the_proxy_even_with_their_token(deployment, path):
    direct = httpx.get(f"{deployment.servers[0].url}/metrics", headers=METRICS_KEY, trust_env=False)
    assert "# HELP" in direct.text
    assert deployment.caddy.get(path, headers=METRICS_KEY).status_code == 404


def test_backups_rotate_and_one_that_fails_costs_none(deployment, tmp_path):
    def rotate(count, folder=tmp_path, **changes):
        environment = deployment.worker.environment | changes
        environment["PATH"] = f"{SAMEGRID.parent}{os.pathsep}{os.environ['PATH']}"
        command = [CADDYFILE.parent / "backup" / "rotate", folder, count]
        return subprocess.run(command, env=environment, capture_output=True).returncode

    def last_backup(outcome):
        metrics = httpx.get(f"{deployment.servers[0].url}/metrics", trust_env=False).text
        name = f'samegrid_last_backup_timestamp_seconds{{outcome="{outcome}"}} '
        return float(metrics.partition(name)[2].split()[0])

    old = [tmp_path / f"samegrid-2020-01-0{day}T033000Z.backup" for day in (1, 2, 3)]
    mine = tmp_path / "samegrid-before-the-move.backup"
    for path in (*old, mine):
        path.touch()
    assert rotate("0") == 2
    assert rotate("2", DATABASE_URL="nonsense") == 1
    assert sorted(tmp_path.iterdir()) == [*old, mine]
    assert last_backup("made") == last_backup("failed") == 0
    assert rotate("2", folder=mine / "no-folder") == 1
    assert last_backup("made") == 0 < last_backup("failed")
    assert rotate("2") == 0
    assert last_backup("made") >= last_backup("failed")
    [latest_old, new, kept] = sorted(tmp_path.iterdir())
    assert (latest_old, kept) == (old[-1], mine)
    assert new.stat().st_size > 0
    assert new.stat().st_mode & 0o077 == 0


def test_a_race_across_both_servers_outlives_one_of_them(deployment):
    caddy, stopped = deployment.caddy, deployment.servers[1]
    players = [TlsClient(caddy, name) for name in ("Ada", "Ben")]
    code = started_race(*players, size=5)
    with ExitStack() as stack:
        sockets, attempts = [], []
        for player in players:  # Caddy gives each socket to the server that has fewer.
            sockets.append(stack.enter_context(player.socket(race=code)))
            attempts.append(sockets[-1].race_in("running")["my_attempt"])
        for mover, watcher in ((0, 1), (1, 0)):
            sockets[mover].play(attempts[mover], solving_moves(attempts[mover])[:5])
            news = (players[mover].id, 5)
            sockets[watcher].next("progress", lambda m, n=news: (m["player"], m["filled"]) == n)

        stopped.process.terminate()
        while stopped.process.poll() is None:
            assert players[0].get(f"races/{code}")["state"] == "running"
        assert stopped.process.returncode == 0
        [dropped] = [index for index, socket in enumerate(sockets) if is_closed(socket)]
        sockets[dropped] = stack.enter_context(players[dropped].socket(race=code))
        assert sockets[dropped].race_in("running")["my_attempt"]["seq"] == 5

        for socket, attempt in zip(sockets, attempts, strict=True):
            assert socket.finish(attempt, after=5)["ranked"]
        ends = [socket.race_in("finished")["players"] for socket in sockets]
    assert ends[0] == ends[1]
    assert [(entry["name"], entry["rank"]) for entry in ends[0]] == [("Ada", 1), ("Ben", 2)]
    [card] = eventually(lambda: list(deployment.data.glob("cards/*.png")), "the worker's card")
    assert caddy.get(f"/r/{code}/card.png").content == card.read_bytes()


def is_closed(socket):
    try:
        socket.settle()
    except ConnectionClosed:
        return True
    return False
