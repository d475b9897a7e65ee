"""What the real server does with a request before Django sees it."""

import json
import socket
from http.client import HTTPResponse

import pytest

from tests.support.addresses import from_new_address
from tests.support.client import http_client
from tests.support.waiting import PATIENCE_S

LARGEST_BODY = 256 * 1024
HEAD = b"POST /api/v1/players HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
CHUNK = b"10000\r\n" + b" " * 0x10000 + b"\r\n"


@pytest.mark.parametrize(
    "beginning",
    [
        b"Content-Length: 99999999999\r\n\r\n",
        b"Content-Length: 99999999999\r\nExpect: 100-continue\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n" + CHUNK * 5,
    ],
    ids=["declared", "announced", "chunked"],
)
def test_a_huge_body_is_refused_before_it_has_arrived(site, beginning):
    with socket.create_connection(("127.0.0.1", site.port), PATIENCE_S) as connection:
        connection.sendall(HEAD + beginning)
        answer = HTTPResponse(connection)
        answer.begin()
        assert (answer.status, json.load(answer)["error"]["code"]) == (413, "too_large")
        assert connection.recv(1) == b""


@pytest.mark.parametrize("chunked", [False, True])
def test_a_client_that_sends_everything_first_gets_its_answer(site, chunked):
    sizes = {LARGEST_BODY: 201, LARGEST_BODY + 1: 413, 64 * LARGEST_BODY: 413, 2: 201}
    with http_client(
        site, headers={"Content-Type": "application/json"} | from_new_address()
    ) as http:
        for size, status in sizes.items():
            body = b"{}".ljust(size)
            assert http.post("players", content=[body] if chunked else body).status_code == status


def test_a_client_cannot_move_the_site_to_another_path(site):
    with http_client(site, headers={"Daphne-Root-Path": "//elsewhere.example"}) as http:
        assert http.get(f"{site.url}/admin/").headers["Location"].startswith("/admin/login/")
