"""A whole site behind PgBouncer in transaction mode."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import psycopg

from tests.platform.cli.running import samegrid
from tests.support.client import Client, started_race
from tests.support.services import Redis, pgbouncer
from tests.support.site import Site, Worker


def test_a_site_starts_races_exports_and_is_backed_up_behind_a_pooler(tmp_path, postgres):
    direct = postgres.new_database()
    with ExitStack() as stack:
        port = stack.enter_context(pgbouncer(postgres))
        shared = {
            "DATABASE_URL": direct.replace(f":{postgres.port}/", f":{port}/"),
            "REDIS_URL": stack.enter_context(Redis()).url,
        }
        # More of them wait to migrate than the pooler has sessions.
        sites = [Site(tmp_path, **shared) for _ in range(2)]
        processes = [*sites, Worker(tmp_path, **shared)]
        with ThreadPoolExecutor() as starter:
            list(starter.map(stack.enter_context, processes))

        ada, ben = Client(sites[0]), Client(sites[1], "Ben")
        code = started_race(ada, ben)
        for player in (ada, ben):
            with player.socket(race=code) as socket:
                socket.finish(socket.race_in("running")["my_attempt"])
        assert ada.get("account/data")["attempts"][0]["moves"]
        for path in ("/", f"/r/{code}/card.png", "/api/v1/openapi.json"):
            assert httpx.get(sites[0].url + path, trust_env=False, timeout=None).is_success
        with psycopg.connect(direct) as database:
            locks = "SELECT 1 FROM pg_locks JOIN pg_database ON oid = database"
            mine = "WHERE locktype = 'advisory' AND datname = current_database()"
            assert not database.execute(f"{locks} {mine}").fetchall()

        backup, environment = tmp_path / "site.backup", sites[0].environment
        assert samegrid("backup", backup, env=environment).returncode == 0
        refused = samegrid("restore", "--replace", backup, env=environment)
        assert "A pooler hides whether the site is running" in refused.stderr
    for process in processes:
        assert "Traceback" not in process.log, process.log
