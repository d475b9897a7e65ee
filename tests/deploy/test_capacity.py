"""A class on a server that may open few files."""

import resource
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from samegrid.server import capacity
from tests.support.client import Client, started_race
from tests.support.site import SAMEGRID, Site
from tests.support.waiting import PATIENCE_S


def test_a_class_of_browsers_races_under_a_limit_that_cannot_be_raised(tmp_path):
    site = Site(tmp_path / "site")
    site.program = tmp_path / "limited"
    site.program.write_text(f'#!/bin/sh\nulimit -n 256\nexec "{SAMEGRID}" "$@"\n')
    site.program.chmod(0o700)
    with site, ExitStack() as stack:
        pupils, sockets = [], []
        for number in range(40):
            for _ in range(6):  # A browser loads a page over six connections, and keeps them.
                connection = HTTPConnection("127.0.0.1", site.port, timeout=PATIENCE_S)
                stack.enter_context(closing(connection)).request("GET", "/readyz")
                assert connection.getresponse().read() == b"ready\n"
            pupils.append(Client(site, f"Pupil {number}"))
            sockets.append(stack.enter_context(pupils[-1].socket()))
        code = started_race(*pupils)
        for socket in sockets:
            socket.send(type="watch", race=code)
        for socket in sockets:
            assert socket.finish(socket.race_in("running")["my_attempt"])
        assert pupils[0].get(f"races/{code}")["state"] == "finished"
    assert "Traceback" not in site.log


@pytest.mark.parametrize(
    ("soft", "hard", "system_allows", "raised_to"),
    [
        (256, resource.RLIM_INFINITY, 10_240, 10_240),
        (1024, 4096, 4096, 4096),
        (1024, 524_288, 524_288, 65_536),
        (100_000, 524_288, 524_288, 100_000),
    ],
)
def test_the_soft_limit_is_raised_as_far_as_the_system_allows(
    monkeypatch, soft, hard, system_allows, raised_to
):
    limits = [(soft, hard)]

    def set_limit(_, limit):
        if limit[0] > system_allows:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(limit)

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    assert raised_to - 200 < capacity.make_room() < raised_to
    assert limits[-1] == (raised_to, hard)


def test_on_windows_the_connections_fit_in_select(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert 400 < capacity.make_room() < 512
