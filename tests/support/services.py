"""Throwaway PostgreSQL and Redis servers, on loopback."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.support.programs import pgbouncer_path, postgres_folder, redis_path
from tests.support.waiting import eventually

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def free_port():
    """Below the range of outgoing connections, so that it stays free across a restart."""
    while True:
        port = 15000 + secrets.randbelow(15000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __init__(self):
        self.port = free_port()
        self._folder = None
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def url(self, database):
        return f"postgresql://samegrid@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"site_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        programs = postgres_folder()
        if self._folder is None:
            self._folder = Path(tempfile.mkdtemp(prefix="samegrid-postgres-"))
            if self._user:
                shutil.chown(self._folder, self._user)
            options = ["-U", "samegrid", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
            assert self._run(programs / "initdb", *options).wait() == 0
        options = ["-p", str(self.port), "-h", "127.0.0.1", "-k", ""]
        self._process = self._run(programs / "postgres", *options)
        eventually(self._answers, "PostgreSQL")

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        self._process.wait()

    def crash(self):
        """With no checkpoint, so that the next start has to replay the log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def fail_writes_of(self, pids):
        """Those of its processes can write to no file from now on. Their successors can."""
        script = (
            "for pid in $*; do prlimit --pid $pid --fsize=1 || test ! -e /proc/$pid || exit; done"
        )
        subprocess.run(["sh", "-c", script, "sh", *map(str, pids)], user=self._user, check=True)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, *command):
        folder = self._folder
        return subprocess.Popen([*command, "-D", folder], user=self._user, cwd=folder, **QUIET)

    def _answers(self):
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


@contextmanager
def pgbouncer(postgres):
    """Its port. It gives each transaction the next of two sessions, wiped of all that was left."""
    port = free_port()
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as file:
        file.write(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=samegrid\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n"
            "server_reset_query_always = 1\n"
        )
        file.flush()
        Path(file.name).chmod(0o644)
        user = "nobody" if os.geteuid() == 0 else None
        with subprocess.Popen([pgbouncer_path(), file.name], user=user, **QUIET) as process:
            try:
                eventually(lambda: is_listening(port), "PgBouncer")
                yield port
            finally:
                process.kill()


class Redis:
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        options = [*self._listening(), "--bind", "127.0.0.1", "--save", ""]
        self._process = subprocess.Popen([redis_path(), *options], **QUIET)
        eventually(lambda: is_listening(self.port), "Redis")

    def _listening(self):
        return ["--port", str(self.port)]

    def stop(self):
        self._process.kill()
        self._process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
