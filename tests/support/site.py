"""The real `samegrid serve` and `samegrid worker`, as processes."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from tests.support.addresses import BEHIND_A_PROXY
from tests.support.migrated import migrated_database
from tests.support.services import Redis, free_port
from tests.support.waiting import PATIENCE_S, eventually

SAMEGRID = Path(sys.executable).parent / "samegrid"


class _Process:
    program = SAMEGRID

    def __init__(self, folder, arguments, environment):
        self.folder = Path(folder)
        self._arguments = arguments
        self._log = self.folder / f"{'-'.join(arguments)}.log"
        self.environment = {
            **os.environ,
            "SAMEGRID_DATA_DIR": str(folder),
            "SAMEGRID_POOL_DEPTH": "0",  # Stocking it would take a core from the tests.
            "SAMEGRID_FAIR_PLAY": "off",  # Its players are programs, which copy solutions.
            **environment,
        }

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [self.program, *self._arguments], env=self.environment, stdout=log, stderr=log
            )
        return self

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_S)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @property
    def log(self):
        return self._log.read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class Site(_Process):
    """Keyword arguments are environment variables. A restart keeps the port and the data."""

    starts_from_nothing = False

    def __init__(self, folder, *flags, **environment):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__(folder, ["serve", "--port", str(self.port), *flags], environment)

    def start(self):
        database = self.folder / "samegrid.sqlite3"
        if not (
            self.starts_from_nothing or self.environment.get("DATABASE_URL") or database.exists()
        ):
            self.folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(migrated_database(), database)
        super().start()
        try:
            eventually(self._is_ready, "the site")
        except BaseException:
            self.kill()
            raise
        return self

    def processes(self):
        """The parent, its children, and the solvers."""
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def memory(self):
        """In bytes, without the solvers. What its processes share is counted once."""
        family = [psutil.Process(self.process.pid), *self.children()]
        return sum(process.memory_full_info().pss for process in family)

    def children(self, role=""):
        """Those for "pages", "sockets" or "background"."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if child.name().startswith(f"sg-{role}"):
                    found.append(child)
        return found

    def serving(self, role):
        """The first process of that role."""
        return eventually(lambda: self.children(role), f"a process for {role}")[0]

    def _is_ready(self):
        assert self.process.poll() is None, self.log
        try:
            return httpx.get(f"{self.url}/readyz", verify=False, trust_env=False).is_success
        except httpx.TransportError:
            return False


class Worker(_Process):
    def __init__(self, folder, *flags, **environment):
        super().__init__(folder, ["worker", *flags], environment)


class Cluster:
    """Two servers of one site, on PostgreSQL and Redis."""

    def __init__(self, folder, postgres, redis):
        self.postgres, self.redis = postgres, redis
        self.environment = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        self.sites = [Site(folder, **self.environment, **BEHIND_A_PROXY) for _ in range(2)]


@contextmanager
def running_cluster(folder, postgres):
    with ExitStack() as stack:
        cluster = Cluster(folder, postgres, stack.enter_context(Redis()))
        for site in cluster.sites:
            stack.enter_context(site)
        yield cluster
