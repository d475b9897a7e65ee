"""Pages with a million stored moves and 100,000 players, beside the same with two players."""

import json

import psycopg

from tests.benchmarks.field import site_of
from tests.benchmarks.figures import Figure
from tests.benchmarks.timing import median_ms
from tests.support.client import Client, http_client, started_race

PLAYERS = 100_000
RUNS = 9
_ID = "lpad(n::text, 20, '{}')"
_PLAYER, _RACED, _DAILY = _ID.format("a"), _ID.format("b"), _ID.format("c")
_RACE = "lpad((n / 4)::text, 6, '0')"
_RESULT = {"time_ms": "20000 + n * 7919 % 600000", "score": "980 - n % 9", "held": "false"}


def _play_everything(site):
    """Returns a player, the ids of what they made, and every page that shows any of it."""
    ada, ben = Client(site, "Ada"), Client(site, "Ben")
    for player in (ada, ben):
        player.post("account", username=player.id, password="seven blue kettles")
    code = started_race(ada, ben)
    for player in (ada, ben):
        with player.socket(race=code) as socket:
            socket.finish(socket.race_in("running")["my_attempt"])
    atlas = ada.post("attempts", game="futoshiki", atlas=1)
    daily = ada.post("attempts", game="futoshiki", daily=True)
    with ada.socket() as socket:
        socket.finish(atlas)
        socket.finish(daily)
    challenge = ada.post("challenges", attempt=atlas["id"], puzzle_only=True)
    club = ada.post("clubs", name="Club")
    pages = [
        *("/", "/play/futoshiki", "/atlas/futoshiki", "/daily", "/daily/futoshiki", "/import"),
        *("/booklet/futoshiki", "/help/futoshiki", "/quick", "/account", "/clubs", "/challenges"),
        *(f"/r/{code}{view}" for view in ("", "/screen", "/replay")),
        *(f"/replay/{atlas['id']}", f"/c/{challenge['code']}"),
        *(f"/players/{ada.id}", f"/clubs/{club['id']}"),
    ]
    return ada, {"race": code, "atlas": atlas["id"], "daily": daily["id"]}, pages


def _copy(database, table, where, step=1, **changes):
    """One real row, many times over, so that no list of columns has to be kept up here."""
    cursor = database.execute(f"SELECT * FROM {table} LIMIT 0")
    columns = [column.name for column in cursor.description]
    if "id" not in changes and "id" in columns:
        columns.remove("id")
    values = ", ".join(changes.get(column, f"t.{column}") for column in columns)
    names = ", ".join(f'"{column}"' for column in columns)
    database.execute(
        f"INSERT INTO {table} ({names}) SELECT {values} "
        f"FROM (SELECT * FROM {table} WHERE {where} LIMIT 1) t, "
        f"generate_series(0::bigint, {PLAYERS - 1}, {step}) n"
    )


def _populate(database, made):
    """Each player has a rating, a race of four, a first finish in the atlas and today's daily."""
    mine = {"player_id": _PLAYER}
    _copy(database, "players_player", "true", id=_PLAYER, user_id="null")
    _copy(database, "charts_sighting", "true", **mine)
    for attempt, key in ((made["atlas"], _RACED), (made["daily"], _DAILY)):
        _copy(database, "play_attempt", f"id = '{attempt}'", id=key, **mine, **_RESULT)
        finish = f"attempt_id = '{attempt}'"
        _copy(database, "play_firstfinish", finish, attempt_id=key, **mine, **_RESULT)
    _copy(database, "races_race", "true", step=4, code=_RACE, series=_RACE, host_id=_PLAYER)
    _copy(database, "races_entry", "true", race_id=_RACE, attempt_id=_RACED, **mine)
    database.execute(
        "INSERT INTO ratings_rating (player_id, game, mu, sigma, rating, races, provisional) "
        f"SELECT {_PLAYER}, 'futoshiki', 25, 8, 900 + n % 700, 1, false "
        f"FROM generate_series(0, {PLAYERS - 1}) n"
    )
    database.execute(
        "INSERT INTO play_move (attempt_id, seq, at_ms, data) "
        f"""SELECT {_RACED}, seq, seq, '{json.dumps({"op": "undo"})}' """
        f"FROM generate_series(0, {PLAYERS - 1}) n, generate_series(1, 10) seq"
    )
    database.execute("VACUUM ANALYZE")


def _times(http, site, pages):
    def fetch(page):
        http.get(site.url + page).raise_for_status()

    return {page: median_ms(lambda page=page: fetch(page), RUNS) for page in pages}


def run(options):
    with (
        site_of(shared=True) as site,
        psycopg.connect(site.environment["DATABASE_URL"], autocommit=True) as database,
        http_client(site) as http,
    ):
        ada, made, pages = _play_everything(site)
        # A program's finishes are held for being too quick. Here they count, and come last.
        database.execute("UPDATE play_firstfinish SET held = false, time_ms = 900000")
        database.execute("UPDATE play_attempt SET held = false")
        http.post("session", json={"username": ada.id, "password": "seven blue kettles"})
        small = _times(http, site, pages)
        _populate(database, made)
        large = _times(http, site, pages)
    worst = max(pages, key=lambda page: large[page] / small[page])
    return [
        Figure(
            f"Of {len(pages)} pages, the one that slows most",
            large[worst],
            "ms",
            small[worst],
            "a site of two players",
            remark=f"/{worst.split('/')[1]}",
        ),
    ]
