"""Leaderboard pages with the last player's rank, on a site of a million beside a site of two."""

import os
import sqlite3
import subprocess
from contextlib import ExitStack, closing
from statistics import median

import psycopg

from tests.benchmarks.field import site_of
from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import milliseconds
from tests.support.client import Client, http_client
from tests.support.site import SAMEGRID

PLAYERS = int(os.environ.get("PLAYERS", 1_000_000))
LATECOMERS = 1_000
"""They come after the survey, which is taken again at twice as many."""
RUNS = 31
PASSWORD = "seven blue kettles"
PAGES = {
    "the daily, by time": "board=daily",
    "the daily, by score": "board=daily&by=score",
    "the collection": "board=atlas",
    "ratings": "board=ratings",
}
_ID = "CAST(10000000000 + n AS TEXT)"
_TIME = "20000 + n * 7919 % 600000"
_SURVEY_NOW = """
from samegrid.domain.leaderboards import models, tasks
models.Survey.objects.update(asked_at=0)
tasks.survey_large_leaderboards()
"""


class _Site:
    def __init__(self, stack, *, shared):
        self.site = site = stack.enter_context(site_of(shared=shared))
        self.http = stack.enter_context(http_client(site))
        if shared:
            database = psycopg.connect(site.environment["DATABASE_URL"], autocommit=True)
        else:
            database = sqlite3.connect(site.folder / "samegrid.sqlite3", 60, isolation_level=None)
        self.sql = stack.enter_context(closing(database)).execute
        if shared:  # Leaderboards read no attempts, so the crowd has none.
            self.sql(f"ALTER TABLE play_firstfinish DROP CONSTRAINT {self._attempt_key()}")
        for name in ("Ben", "Ada"):
            player = Client(site, name)
            player.post("account", username=player.id, password=PASSWORD)
            with player.socket() as socket:
                socket.finish(player.post("attempts", game="futoshiki", daily=True))
        self.http.post("session", json={"username": player.id, "password": PASSWORD})
        self.sql("UPDATE play_firstfinish SET held = false, time_ms = 900000, score = 1")
        self._rank("SELECT player_id AS id, -1 AS n FROM play_firstfinish", 900_000, 1, 0)

    def _attempt_key(self):
        named = (
            "SELECT conname FROM pg_constraint WHERE conname LIKE 'play_firstfinish%attempt%fk%'"
        )
        return self.sql(named).fetchone()[0]

    def _rank(self, players, time_ms, finished, rating):
        self.sql(
            "INSERT INTO leaderboards_atlastotal (player_id, game, goal, finished, time_ms) "
            f"SELECT id, 'futoshiki', 'solve', {finished}, {time_ms} FROM ({players}) p"
        )
        self.sql(
            "INSERT INTO ratings_rating (player_id, game, mu, sigma, rating, races, provisional) "
            f"SELECT id, 'futoshiki', 25, 8, {rating}, 1, false FROM ({players}) p"
        )

    def add(self, first, count):
        players = (
            f"WITH RECURSIVE c(n) AS (SELECT CAST({first} AS BIGINT) UNION ALL SELECT n + 1 FROM c "
            f"WHERE n < {first + count - 1}) SELECT {_ID} AS id, n FROM c"
        )
        sheltered = "n % 50 = 49"
        self._copy(
            "players_player", players, id="p.id", user_id="null", kept_from_leaderboards=sheltered
        )
        result = {"time_ms": _TIME, "score": "980 - n % 9", "undone": "n % 7"}
        self._copy("play_firstfinish", players, player_id="p.id", attempt_id="p.id", **result)
        self._rank(players, _TIME, "1 + n % 96", "900 + n % 700")

    def _copy(self, table, players, **changes):
        described = self.sql(f"SELECT * FROM {table} LIMIT 0").description
        columns = [each[0] for each in described if each[0] != "id" or "id" in changes]
        values = ", ".join(changes.get(column, f"t.{column}") for column in columns)
        self.sql(
            f"INSERT INTO {table} ({', '.join(columns)}) SELECT {values} "
            f"FROM (SELECT * FROM {table} LIMIT 1) t, ({players}) p"
        )

    def fetch(self, query):
        answer = self.http.get(f"{self.site.url}/leaderboards?game=futoshiki&{query}")
        return answer.raise_for_status().text


def _figures(*, shared):
    with ExitStack() as stack:
        small, large = _Site(stack, shared=shared), _Site(stack, shared=shared)
        large.add(0, PLAYERS - LATECOMERS)
        if shared:  # As it would by itself, in time. SQLite never does.
            large.sql("VACUUM ANALYZE")
        counted = {name: milliseconds(large.fetch, query) for name, query in PAGES.items()}
        survey = [SAMEGRID, "manage", "shell", "-v0", "-c", _SURVEY_NOW]
        subprocess.run(survey, env=large.site.environment, check=True)
        large.add(PLAYERS - LATECOMERS, LATECOMERS)
        last = PLAYERS - PLAYERS // 50 + 1
        for name, query in PAGES.items():
            assert f"{last:,}" in (page := large.fetch(query)) or str(last) in page, name
            pairs = [[milliseconds(s.fetch, query) for s in (large, small)] for _ in range(RUNS)]
            ours, peer = map(median, zip(*pairs, strict=True))
            yield Figure(
                f"{'PostgreSQL' if shared else 'Embedded'}: {name}",
                ours,
                "ms",
                peer,
                "a site of two",
                target="1.5× at most",
                met=ours <= 1.5 * peer,
                remark=f"{counted[name]:,.0f} before its first survey",
            )


def run(options):
    return [*_figures(shared=False), *_figures(shared=True)]
