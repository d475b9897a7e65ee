"""Caddy with the Caddyfile that operators get, kept to loopback and to its own authority."""

import asyncio
import json
import os
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
from anyio.from_thread import start_blocking_portal
from websockets.asyncio.client import connect

from tests.support.client import Client, Socket
from tests.support.programs import caddy_path
from tests.support.services import free_port
from tests.support.waiting import PATIENCE_S, eventually

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
_LOCAL_ONLY = "\n{\n default_bind 127.0.0.1\n local_certs\n auto_https disable_redirects\n"


class Caddy:
    def __init__(self, folder):
        self._program = caddy_path()
        self._folder = folder
        self._authority = folder / "caddy/pki/authorities/local/root.crt"
        self._log = folder / "caddy.log"
        self.port = free_port()
        self.url = f"https://localhost:{self.port}"

    @contextmanager
    def serving(self, addresses):
        environment = {
            "PATH": os.environ["PATH"],
            "SAMEGRID_PUBLIC_URL": self.url,
            "SAMEGRID_SERVERS": " ".join(addresses),
            **dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(self._folder)),
        }
        path = self._folder / "Caddyfile"
        path.write_text(CADDYFILE.read_text().replace("\n{\n", _LOCAL_ONLY, 1))
        self._check_that_it_stays_local(path, environment)
        with self._log.open("w") as log:
            command = [self._program, "run", "--config", path]
            process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
        try:
            eventually(lambda: process.poll() is not None or self._answers(), "Caddy")
            assert process.poll() is None, self.log
            yield self
        finally:
            process.kill()
            process.wait()

    @property
    def log(self):
        return self._log.read_text()

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self._authority)

    def get(self, path, **options):
        return httpx.get(
            self.url + path, verify=self.trust, trust_env=False, timeout=PATIENCE_S, **options
        )

    def _answers(self):
        try:
            return self.get("/readyz").is_success
        except (OSError, httpx.TransportError):
            return False

    def _check_that_it_stays_local(self, path, environment):
        command = [self._program, "adapt", "--config", path]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        config = json.loads(done.stdout)
        apps = config["apps"]
        [server] = apps["http"]["servers"].values()
        assert server["listen"] == [f"127.0.0.1:{self.port}"]
        assert server["automatic_https"]["disable_redirects"]
        assert config["admin"]["disabled"]
        assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        for policy in apps["tls"]["automation"]["policies"]:
            assert policy["issuers"] == [{"module": "internal"}]


class _Blocking:
    """websockets' own blocking client uses one TLS connection from two threads, which can fail."""

    def __init__(self, portal, connection):
        self._portal, self._connection = portal, connection

    def send(self, text):
        self._portal.call(self._connection.send, text)

    def recv(self, timeout):
        return self._portal.call(asyncio.wait_for, self._connection.recv(), timeout)


class TlsClient(Client):
    """A player whose site is a `Caddy`."""

    @contextmanager
    def socket(self, **watch):
        url = f"wss://localhost:{self.site.port}/ws/v1/"
        options = {"additional_headers": self.headers, "proxy": None, "max_queue": None}
        opening = connect(url, ssl=self.site.trust, open_timeout=PATIENCE_S, **options)
        with (
            start_blocking_portal() as portal,
            portal.wrap_async_context_manager(opening) as connection,
        ):
            socket = Socket(_Blocking(portal, connection))
            socket.send(type="watch", **watch)
            yield socket
