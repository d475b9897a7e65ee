"""Who may open a socket."""

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import Client, Socket, http_client, socket_to


@pytest.fixture(scope="module")
def cookie(site):
    with http_client(site) as browser:
        browser.post("players", json={})
        return f"sessionid={browser.cookies['sessionid']}"


def opens(site, **headers):
    try:
        with socket_to(site, **headers) as connection:
            Socket(connection).settle()
    except InvalidStatus as refusal:
        return {403: False}[refusal.response.status_code]
    return True


def test_a_cookie_counts_only_with_the_sites_own_origin(site, cookie):
    assert opens(site, Cookie=cookie, Origin=site.url)
    assert not opens(site, Cookie=cookie)
    for origin in (
        "http://elsewhere.example",
        "null",
        "http://127.0.0.1:1",
        f"http://127.0.0.1.example:{site.port}",
    ):
        assert not opens(site, Cookie=cookie, Origin=origin)


def test_a_token_needs_no_origin(site):
    assert opens(site, **Client(site).headers)


def test_a_wrong_token_is_not_saved_by_a_good_cookie(site, cookie):
    assert not opens(site, Cookie=cookie, Origin=site.url, Authorization="Bearer wrong")


def test_a_stranger_is_refused(site):
    assert not opens(site, Origin=site.url)
    assert not opens(site, Origin=site.url, Cookie="sessionid=" + "a" * 32)
