"""Sites that a test may break, and can look behind. Their clock skips countdowns and outages."""

import sqlite3
from contextlib import closing, contextmanager

import psycopg
from celery import Celery

from tests.support.addresses import BEHIND_A_PROXY
from tests.support.clocked_site import ClockedSite
from tests.support.site import Site, Worker
from tests.support.waiting import eventually


class _Rig:
    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self._clocked = ClockedSite(folder)
        self._clocked.environment |= BEHIND_A_PROXY
        self.advance = self._clocked.advance

    def rows(self, query):
        with closing(self._connect()) as database:
            return database.execute(query).fetchall()


class Laptop(_Rig):
    """One server with everything inside it."""

    def __init__(self, folder):
        super().__init__(folder)
        self.sites = [self._clocked] * 2
        self.processes = [self._clocked]

    def _connect(self):
        return sqlite3.connect(self._clocked.folder / "samegrid.sqlite3")


class Fleet(_Rig):
    """Two servers, and a worker of two processes whose cards go in a folder of its own."""

    def __init__(self, folder, postgres, redis):
        super().__init__(folder)
        self.postgres, self.redis = postgres, redis
        self._url = postgres.new_database()
        shared = {name: self._clocked.environment[name] for name in ("PYTHONPATH", "SHIFT_FILE")}
        shared |= {"DATABASE_URL": self._url, "REDIS_URL": redis.url, **BEHIND_A_PROXY}
        self.sites = [Site(folder, "--processes", "2", **shared) for _ in range(2)]
        self.worker = Worker(folder / "worker", "--processes", "2", **shared)
        self.processes = [*self.sites, self.worker]

    def _connect(self):
        return psycopg.connect(self._url)

    def send_task(self, name, *arguments, times=1):
        app = Celery(broker=self.redis.url, set_as_current=False)
        with app, app.connection_for_write() as broker:
            for _ in range(times):
                app.send_task(f"samegrid.{name}", arguments, task_id="one", connection=broker)

    @contextmanager
    def holding(self, table, mode="ACCESS EXCLUSIVE"):
        """Stops all who use the table. Gives a function that waits until so many are stopped."""
        waiting = f"SELECT 1 FROM pg_locks WHERE NOT granted AND relation = '{table}'::regclass"
        with closing(self._connect()) as database:
            database.execute(f"LOCK TABLE {table} IN {mode} MODE")
            yield lambda count: eventually(lambda: database.execute(waiting).rowcount >= count)

    def cards(self):
        return {path.name: path.read_bytes() for path in self.worker.folder.glob("cards/*.png")}

    def await_card(self, of, address):
        """Until the worker has drawn, by itself and once, what a server gives at the address."""
        png = of.request("GET", f"{of.site.url}{address}").raise_for_status().content
        eventually(lambda: png in self.cards().values(), "the worker's card")
        assert list(self.cards().values()).count(png) == 1
