"""A socket ends when the cookie or token that opened it does."""

import secrets
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client, Socket, http_client, socket_to

PASSWORD = "seven blue kettles"


def expect_closed(connection):
    with pytest.raises(ConnectionClosed):
        Socket(connection).next("anything")


@pytest.mark.parametrize("cause", ["sign out", "new password elsewhere", "deletion"])
def test_a_browsers_socket_is_closed_after(site, cause):
    program = Client(site)
    login = {"username": secrets.token_hex(8), "password": PASSWORD}
    program.post("account", **login)
    with http_client(site) as browser:
        browser.post("session", json=login)
        cookie = f"sessionid={browser.cookies['sessionid']}"
        with socket_to(site, Cookie=cookie, Origin=site.url) as connection:
            Socket(connection).settle()
            if cause == "sign out":
                browser.delete("session", headers={"X-CSRFToken": browser.cookies["csrftoken"]})
            elif cause == "deletion":
                program.post("account/delete", password=PASSWORD)
            else:
                change = {"password": PASSWORD, "new_password": "eight red kettles"}
                program.request("PATCH", "account", json=change)
            expect_closed(connection)


def test_a_revoked_token_loses_its_socket_in_any_process_and_other_tokens_keep_theirs(sites):
    program = Client(sites[0])
    made = program.post("tokens", label="Bot")
    with (
        program.socket() as kept,
        socket_to(sites[1], Authorization=f"Bearer {made['token']}") as revoked,
    ):
        Socket(revoked).settle()
        program.request("DELETE", f"tokens/{made['id']}")
        expect_closed(revoked)
        kept.settle()


@pytest.mark.slow
def test_a_socket_is_closed_even_if_no_event_tells_of_the_loss(site):
    program = Client(site)
    with program.socket() as socket:
        socket.settle()
        with closing(sqlite3.connect(site.folder / "samegrid.sqlite3")) as database, database:
            database.execute("DELETE FROM players_token WHERE player_id = ?", [program.id])
        expect_closed(socket.connection)
