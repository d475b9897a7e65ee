"""The `serve` command and its settings."""

import os
import subprocess

import httpx
import ifaddr
import pytest
from django.core.exceptions import ImproperlyConfigured

from samegrid.cli.lan import lan_addresses
from samegrid.infra import environment
from tests.support.addresses import BEHIND_A_PROXY
from tests.support.client import Client
from tests.support.services import free_port
from tests.support.site import SAMEGRID, Site

pytestmark = pytest.mark.slow


def test_a_server_on_two_cores_is_under_200_mb_after_its_first_page(tmp_path):
    with Site(tmp_path, "--processes", "2") as site:
        assert "Samegrid" in httpx.get(site.url, trust_env=False).text
        assert site.memory() < 200_000_000
    assert site.process.returncode == 0
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


def test_the_first_page_loads_no_large_library_that_it_does_not_need(tmp_path):
    with Site(tmp_path, PYTHONPROFILEIMPORTTIME="1") as site:
        httpx.get(site.url, trust_env=False).raise_for_status()
        loaded = {line.rpartition("|")[2].strip() for line in site.log.splitlines()}
    assert "django" in loaded
    assert not loaded & {"chardet", "icalendar", "ninja", "psycopg", "reportlab", "webauthn"}


def test_a_public_address_is_used_in_links_and_shuts_out_other_hosts(tmp_path):
    with Site(tmp_path, SAMEGRID_PUBLIC_URL="https://Puzzles.example/", **BEHIND_A_PROXY) as site:
        player = Client(site)
        race = player.post("races", game="futoshiki")
        assert race["url"] == f"https://puzzles.example/r/{race['code']}"
        assert player.request("GET", "me", headers={"Host": "other.example"}).status_code == 400
        made = player.request("POST", "players", json={})
        cookies = made.headers.get_list("Set-Cookie")
        assert cookies
        assert all("Secure" in cookie for cookie in cookies)
        assert made.headers["Strict-Transport-Security"] == "max-age=31536000"
        plain = {"X-Forwarded-Proto": "http"}
        moved = player.request("GET", "me", headers=plain)
        assert moved.headers["Location"] == "https://puzzles.example/api/v1/me"
        assert player.request("GET", f"{site.url}/healthz", headers=plain).status_code == 200


def complaint(*arguments, **variables):
    done = subprocess.run(
        [SAMEGRID, *arguments], env=os.environ | variables, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_port_in_use_is_named(site):
    assert f"port {site.port}" in complaint("serve", "--port", str(site.port))


def test_a_data_folder_has_one_server_until_that_one_dies(tmp_path):
    with Site(tmp_path) as site:
        said = complaint("serve", "--port", "0", SAMEGRID_DATA_DIR=str(tmp_path))
        assert f"already serving the data folder {tmp_path}" in said
        site.kill()
        site.start()


def test_a_worker_without_redis_says_what_it_needs():
    assert "REDIS_URL" in complaint("worker")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://127.0.0.1/x"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("SAMEGRID_PUBLIC_URL", "puzzles.example"),
        ("SAMEGRID_LOG_FORMAT", "xml"),
        ("SAMEGRID_RATE_LIMITS", "some"),
        ("SAMEGRID_TRUSTED_PROXIES", "proxy.example"),
        ("SAMEGRID_POOL_DEPTH", "-1"),
        ("SAMEGRID_DATA_DIR", "/dev/null/data"),
    ],
)
def test_a_wrong_setting_is_named(name, value):
    assert name in complaint("serve", "--port", "0", **{name: value})


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("SAMEGRID_PUBLIC_URL", "https://puzzles.example:80a", environment.public_url),
        ("SAMEGRID_PUBLIC_URL", "https://puzzles.example?a", environment.public_url),
        ("SAMEGRID_PUBLIC_URL", "https://[::1", environment.public_url),
        ("REDIS_URL", "redis://:hush/up@127.0.0.1/0", environment.redis_url),
        ("DATABASE_URL", "postgresql://ada:[hush@127.0.0.1/x", environment.database),
        ("SAMEGRID_SMTP_URL", "smtps://ada:hush#up@127.0.0.1", lambda: environment.mail("x")),
    ],
)
def test_a_broken_address_is_named_without_its_password(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read()
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize("arguments", [("serve", "--port", "0"), ("backup", "-")])
def test_a_database_out_of_reach_is_explained(arguments):
    said = complaint(*arguments, DATABASE_URL=f"postgresql://ada:hush@127.0.0.1:{free_port()}/x")
    assert "Connection refused" in said.partition("Error: ")[2]
    assert "hush" not in said


def test_on_a_lan_links_name_the_machines_address_and_a_class_shares_one_address(tmp_path):
    with Site(tmp_path, "--lan") as site:
        teacher = Client(site)
        race = teacher.post("races", game="futoshiki", host_races=False)
        for number in range(40):
            Client(site, f"Pupil {number}").post(f"races/{race['code']}/join")
        assert len(teacher.post(f"races/{race['code']}/start")["players"]) == 40
    address = next(iter(lan_addresses()), "127.0.0.1")
    assert race["url"] == f"http://{address}:{site.port}/r/{race['code']}"
    assert f"http://{address}:{site.port}/" in site.log
    assert ("█" in site.log) == bool(lan_addresses())


@pytest.mark.parametrize(
    "best_first",
    [
        [
            ("wlan0", "wlan0", "192.168.1.9"),
            ("docker0", "docker0", "172.17.0.1"),
            ("eth0", "eth0", "169.254.1.1"),
        ],
        [("br0", "br0", "192.168.1.9"), ("wg0", "wg0", "10.0.0.2"), ("lxdbr0", "", "10.9.0.1")],
        [("en0", "en0", "192.168.9.9"), ("bridge100", "bridge100", "192.168.64.1")],
        [
            ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "192.168.88.9"),
            ("TAP-Windows Adapter V9", "Ethernet 3", "10.8.0.2"),
            ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "172.20.0.1"),
            ("Carte Ethernet virtuelle", "vEthernet (Default Switch)", "172.21.0.1"),
            ("Microsoft Wi-Fi Direct Virtual Adapter", "Local Area Connection* 2", "192.168.137.1"),
            ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"),
        ],
        [
            ("Hyper-V Virtual Ethernet Adapter #2", "vEthernet (External)", "192.168.1.9"),
            (
                "Hyper-V Virtual Ethernet Adapter",
                "vEthernet (WSL (Hyper-V firewall))",
                "172.20.0.1",
            ),
        ],
    ],
)
def test_a_real_adapter_is_offered_before_a_virtual_or_unconfigured_one(monkeypatch, best_first):
    adapters = [
        ifaddr.Adapter(driver, driver, [ifaddr.IP(address, 24, name)])
        for driver, name, address in [("lo", "lo", "127.0.0.1"), *reversed(best_first)]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == [address for *_, address in best_first]
