"""Debian's WebKit by WebDriver, and its Firefox by WebDriver BiDi, behind the same few calls."""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.support.programs import firefox_path, webkit_driver_path, xvfb_path
from tests.support.services import free_port
from tests.support.waiting import PATIENCE_S, eventually

# With no names resolved, it reaches nothing but the site, whose address is a number.
_QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "browser.newtabpage.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
    # Spare processes only slow its start.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


class ScriptError(Exception):
    """The script threw, or its page went away."""


class WebKit:
    def __init__(self, http):
        self._http, self._session = http, "/session"
        options = {"timeouts": {"script": PATIENCE_S * 1000}}
        self._session += "/" + self._call("", capabilities={"alwaysMatch": options})["sessionId"]

    def _call(self, path, method="POST", **body):
        response = self._http.request(
            method, self._session + path, json=body if method == "POST" else None
        )
        if response.is_error:
            raise ScriptError(response.text)
        return response.json()["value"]

    def go(self, url):
        self._call("/url", url=url)

    def evaluate(self, expression):
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def act(self, source):
        self._call("/actions", actions=[source])

    def resize(self, width, height):
        """Its toolbar keeps the window about 450 px wide at least."""
        frame = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._call("/window/rect", width=width + frame[0], height=height + frame[1])

    def forget_cookies(self):
        self._call("/cookie", "DELETE")


class Firefox:
    def __init__(self, connection):
        self._connection, self._sent = connection, 0
        self._call("session.new", capabilities={})
        # The first tab's page never has the focus, and without it Enter presses no button.
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        self._sent += 1
        self._connection.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        answer = json.loads(self._connection.recv(PATIENCE_S))
        if answer["type"] == "error":
            raise ScriptError(answer["message"])
        return answer["result"]

    def go(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        outcome = self._call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await {expression}) ?? null))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        if outcome["type"] == "exception":
            raise ScriptError(outcome["exceptionDetails"]["text"])
        return json.loads(outcome["result"]["value"])

    def act(self, source):
        self._call("input.performActions", context=self._tab, actions=[source])

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._call("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def forget_cookies(self):
        self._call("storage.deleteCookies")


@contextmanager
def webkit(folder):
    driver, port = webkit_driver_path(), free_port()
    with _running([xvfb_path(), "-displayfd", "1", "-screen", "0", "1400x1100x24"], folder) as xvfb:
        settings = {
            "DISPLAY": f":{int(xvfb.stdout.readline())}",
            "GTK_A11Y": "none",
            "NO_AT_BRIDGE": "1",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # With no GPU it is many times slower.
        }
        with (
            _running([driver, f"--port={port}"], folder, port, **settings),
            httpx.Client(
                base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_S, trust_env=False
            ) as http,
        ):
            yield WebKit(http)


@contextmanager
def firefox(folder):
    port = free_port()
    (folder / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(on)});\n' for name, on in _QUIET_FIREFOX.items())
    )
    flags = ["--headless", "--no-remote", "--profile", folder, f"--remote-debugging-port={port}"]
    with (
        _running([firefox_path(), *flags], folder, port),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as connection,
    ):
        yield Firefox(connection)


@contextmanager
def _running(command, folder, port=None, **settings):
    """In a process group of its own, which ends with it. One with a port is waited for."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **settings}
    with (
        (folder / "log").open("a") as log,
        subprocess.Popen(
            command,
            env=environment,
            stdout=log if port else subprocess.PIPE,
            stderr=log,
            start_new_session=True,
        ) as process,
    ):
        try:
            if port:
                eventually(lambda: _listens(process, port), command[0])
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _listens(process, port):
    assert process.poll() is None, f"{process.args[0]} has stopped"
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
