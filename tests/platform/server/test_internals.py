"""What `server.internals` relies on and its libraries do not promise. If an upgrade fails here,
read the library's new source. The behaviour is tested in test_stopping.py, tests/security's
test_intake.py and tests/faults' test_deaf_client.py."""

import ast
import inspect
import os
import subprocess
import sys
from pathlib import Path

import pytest
from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet.abstract import FileDescriptor
from twisted.internet.testing import MemoryReactor
from twisted.web.http import HTTPChannel

import samegrid


@pytest.mark.parametrize(
    ("method", "parameters", "caller"),
    [
        (Server.create_application, ["protocol", "scope"], WebSocketProtocol.onConnect),
        (Server.handle_reply, ["protocol", "message"], Server.create_application),
        (Server.kill_all_applications, [], Server.run),
        (WebRequest.gotLength, ["length"], HTTPChannel.allHeadersReceived),
        (WebRequest.handleContentChunk, ["data"], HTTPChannel),
        (WebRequest.requestReceived, ["command", "path", "version"], HTTPChannel),
        (WebRequest.finish, [], WebRequest.handle_reply),
    ],
)
def test_what_is_overridden_is_still_called_in_the_same_way(method, parameters, caller):
    assert list(inspect.signature(method).parameters) == ["self", *parameters]
    assert f".{method.__name__}" in inspect.getsource(caller)


@pytest.mark.parametrize(
    ("function", "relied_on"),
    [
        (Server.run, "self.http_factory = HTTPFactory(self)"),
        (Server.run, "in self.endpoints:"),
        (Server.create_application, "return input_queue"),
        (HTTPFactory.buildProtocol, "protocol.requestFactory = WebRequest"),
        (WebRequest.process, "transport.wrappedProtocol = protocol"),
        (WebSocketProtocol.onMessage, "if self.muted:"),
        (WebSocketProtocol.sendClose, "self.sendCloseFrame(code=code"),
    ],
)
def test_what_is_reached_into_is_still_there(function, relied_on):
    assert relied_on in inspect.getsource(function)


def test_two_fields_tell_whether_a_transport_has_anything_left_to_send():
    transport = FileDescriptor(MemoryReactor())
    transport.connected, transport.writeSomeData = True, lambda data: 1
    transport.write(b"ab")
    left = []
    for _ in range(3):
        left.append(bool(transport.dataBuffer or transport._tempDataLen))
        transport.doWrite()
    assert left == [True, True, False]


def test_no_other_module_imports_daphne_or_autobahn():
    root, importers = Path(samegrid.__file__).parent, set()
    for path in root.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.ImportFrom(module=str(name)) | ast.Import(names=[ast.alias(name=name)]):
                    if name.partition(".")[0] in ("daphne", "autobahn"):
                        importers.add(path.relative_to(root).as_posix())
    assert importers == {"server/internals.py", "server/preloaded.py"}


@pytest.mark.slow
def test_what_is_loaded_before_the_fork_makes_no_loop_and_no_thread():
    check = (
        "import sys, threading, django; django.setup(); import samegrid.server.starting;"
        "assert 'twisted.internet.reactor' not in sys.modules; assert threading.active_count() == 1"
    )
    settings = {"DJANGO_SETTINGS_MODULE": "samegrid.infra.settings"}
    subprocess.run([sys.executable, "-c", check], env=os.environ | settings, check=True)
