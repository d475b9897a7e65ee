"""The top page and one's own rank among 100,000 first finishes on PostgreSQL, over HTTP."""

import tempfile

import psycopg

from tests.benchmarks.timing import median_ms
from tests.support.client import Client, http_client
from tests.support.services import Postgres
from tests.support.site import Site

CROWD = """
CREATE TEMP TABLE crowd AS
    SELECT CASE n WHEN 0 THEN %(me)s ELSE lpad(n::text, 20, '0') END AS id,
           CASE n WHEN 0 THEN 900000 ELSE 20000 + n * 7919 %% 600000 END AS time_ms,
           CASE n WHEN 0 THEN 900 ELSE 980 - n %% 9 END AS score, n %% 4 AS undone
    FROM generate_series(0::bigint, 99999) n;
INSERT INTO players_player (id, name, name_hidden, retired, created_at, seen_at)
    SELECT id, 'Player', false, false, 0, 0 FROM crowd WHERE id <> %(me)s;
INSERT INTO play_attempt (id, player_id, chart_id, goal, practice_reason, started_at, seq, time_ms,
        score, undone, held)
    SELECT id, id, %(chart)s, 'solve', '', 0, 20, time_ms, score, undone, false FROM crowd;
INSERT INTO play_firstfinish (attempt_id, player_id, chart_id, goal, time_ms, score, undone, held,
        superseded, finished_at)
    SELECT id, id, %(chart)s, 'solve', time_ms, score, undone, false, false, time_ms FROM crowd;
"""
# The textbook way: rank every row, then keep the wanted ones.
PEER = """
SELECT * FROM (SELECT player_id, rank() OVER (ORDER BY {order}) AS place FROM play_firstfinish
               WHERE chart_id = %(chart)s AND NOT held) ranked
WHERE place <= 20 OR player_id = %(me)s
"""
ORDERS = {"time": "time_ms", "score": "score DESC, undone, time_ms"}


def run():
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        url = postgres.new_database()
        with Site(folder, DATABASE_URL=url) as site:
            _measure(site, psycopg.connect(url, autocommit=True))


def _measure(site, database):
    """The viewer is last, which is the worst case."""
    viewer = Client(site)
    keys = {"me": viewer.id, "chart": viewer.post("attempts", game="futoshiki")["chart"]["id"]}
    with database, http_client(site, headers=viewer.headers) as http:
        psycopg.ClientCursor(database).execute(CROWD, keys)
        database.execute("VACUUM ANALYZE")
        for by, order in ORDERS.items():
            path, query = f"charts/{keys['chart']}/leaderboard?by={by}", PEER.format(order=order)
            assert http.get(path).json()["me"]["rank"] == 100_000
            ours = median_ms(lambda path=path: http.get(path), 21)
            peer = median_ms(lambda query=query: database.execute(query, keys).fetchall(), 21)
            print(f"  by {by}: {ours:.0f} ms, {ours / peer:.2f}× a bare window-function query")
