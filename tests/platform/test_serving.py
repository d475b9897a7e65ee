"""The `serve` command and its settings."""

import os
import subprocess

import httpx
import psutil
import pytest

from tests.support.client import Client
from tests.support.site import SAMEGRID, Site


def test_the_server_is_under_200_mb_after_its_first_page(tmp_path):
    with Site(tmp_path) as site:
        assert "Samegrid" in httpx.get(site.url, trust_env=False).text
        assert psutil.Process(site.process.pid).memory_info().rss < 200_000_000
    assert site.process.returncode == 0
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


def test_a_public_address_is_used_in_links_and_shuts_out_other_hosts(tmp_path):
    with Site(tmp_path, SAMEGRID_PUBLIC_URL="https://Puzzles.example/") as site:
        player = Client(site)
        race = player.post("races", game="futoshiki")
        assert race["url"] == f"https://puzzles.example/r/{race['code']}"
        assert player.request("GET", "me", headers={"Host": "other.example"}).status_code == 400
        made = player.request("POST", "players", json={})
        assert all("Secure" in cookie for cookie in made.headers.get_list("Set-Cookie"))


def complaint(*arguments, **environment):
    done = subprocess.run(
        [SAMEGRID, *arguments], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_port_in_use_is_named(site):
    assert f"port {site.port}" in complaint("serve", "--port", str(site.port))


def test_a_worker_without_redis_says_what_it_needs():
    assert "REDIS_URL" in complaint("worker")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://127.0.0.1/x"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("SAMEGRID_PUBLIC_URL", "puzzles.example"),
        ("SAMEGRID_RATE_LIMITS", "some"),
        ("SAMEGRID_POOL_DEPTH", "-1"),
        ("SAMEGRID_DATA_DIR", "/dev/null/data"),
    ],
)
def test_a_wrong_setting_is_named(name, value):
    assert name in complaint("serve", "--port", "0", **{name: value})
