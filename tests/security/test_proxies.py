"""Whose word counts for a request's address and scheme, and what an https site demands."""

import os
import subprocess
from ipaddress import ip_network

import pytest
from django.test import Client

from samegrid.web.limits.shares import network_of
from samegrid.web.middleware.proxies import client_address
from tests.support.site import SAMEGRID

PROXY, STRANGER = "10.0.0.1", "203.0.113.9"


@pytest.fixture(autouse=True)
def _trust(settings):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8"), ip_network("::1")]


@pytest.mark.parametrize(
    ("peer", "header", "counted_as"),
    [
        (STRANGER, "192.0.2.1", STRANGER),
        (STRANGER, PROXY, STRANGER),
        (PROXY, "", PROXY),
        (PROXY, "192.0.2.1", "192.0.2.1"),
        (PROXY, "198.51.100.1, 192.0.2.1", "192.0.2.1"),
        (PROXY, "198.51.100.1, 192.0.2.1, 10.0.0.2", "192.0.2.1"),
        (PROXY, "198.51.100.1, unknown", PROXY),
        (PROXY, "192.0.2.1:5000", "192.0.2.1"),
        (f"::ffff:{PROXY}", "::ffff:192.0.2.1", "192.0.2.1"),
        ("::1", "[2001:db8:1:2:3::4]:5000", "2001:db8:1:2::/64"),
        ("2001:db8:1:2:ffff::", "", "2001:db8:1:2::/64"),
    ],
)
def test_the_client_is_the_last_hop_that_is_not_trusted(peer, header, counted_as):
    assert network_of(client_address(peer, header)) == counted_as


@pytest.mark.parametrize(
    ("peer", "said", "status"),
    [
        (PROXY, "http", 301),
        (PROXY, "https, http", 301),
        (PROXY, "https", 200),
        (PROXY, "", 200),
        (STRANGER, "http", 200),
    ],
)
def test_only_what_is_known_to_be_plain_http_is_redirected(settings, peer, said, status):
    settings.PUBLIC_URL, settings.SECURE_SSL_REDIRECT = "https://testserver", True
    answer = Client().get("/api/v1/games", REMOTE_ADDR=peer, headers={"X-Forwarded-Proto": said})
    assert answer.status_code == status


@pytest.mark.parametrize(("peer", "scheme"), [(PROXY, "https"), (STRANGER, "http")])
def test_links_take_their_scheme_from_a_trusted_proxy_only(db, peer, scheme):
    headers = {"Host": "testserver", "X-Forwarded-Proto": "https"}
    page = Client().get("/quick", REMOTE_ADDR=peer, headers=headers)
    assert f'content="{scheme}://testserver/quick"' in page.text


def test_a_proxy_that_the_operator_forgot_is_named_once(client, caplog):
    for _ in range(2):
        client.get("/healthz", REMOTE_ADDR="172.16.0.1", headers={"X-Forwarded-For": STRANGER})
    assert caplog.text.count("172.16.0.1 forwards requests") == 1


@pytest.mark.slow
def test_the_deployment_check_is_clean_for_an_https_site():
    environment = {**os.environ, "SAMEGRID_PUBLIC_URL": "https://puzzles.example"}
    command = [SAMEGRID, "manage", "check", "--deploy", "--fail-level", "WARNING"]
    checked = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert checked.stdout == "System check identified no issues (2 silenced).\n", checked.stderr
