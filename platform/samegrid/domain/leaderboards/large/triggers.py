"""The database itself notes each shift, so that no way of changing a row can be overlooked.

A shift is only ever inserted, so writers do not wait for each other. A site has no triggers until
it has a large leaderboard. A trigger that is changed needs a migration that drops the old one.
"""

from collections.abc import Iterator
from typing import NamedTuple

from django.db import connection

IN_DOUBT = 0
"""The `change` of a shift that may have been missed."""
_PREFIX = "leaderboards_note_"
_PLAYERS = "players_player"


class Source(NamedTuple):
    table: str
    parts: tuple[str, ...]
    """The columns that say which leaderboard a row is on."""
    figures: tuple[str, ...]
    counts: str = "true"

    def scope(self, *parts: str) -> str:
        return "/".join((self.table, *parts))


FINISHES = Source(
    "play_firstfinish",
    ("chart_id", "goal"),
    ("time_ms", "score", "undone", "finished_at"),
    "NOT {row}.held AND NOT {row}.superseded",
)
BESTS = Source("play_personalbest", ("chart_id", "goal"), ("fewest",))
ATLAS_TOTALS = Source("leaderboards_atlastotal", ("game", "goal"), ("finished", "time_ms"))
RATINGS = Source("ratings_rating", ("game",), ("provisional", "rating"), "{row}.races > 0")
_SOURCES = (FINISHES, BESTS, ATLAS_TOTALS, RATINGS)
_CHANGES = {"INSERT": {"NEW": 1}, "UPDATE": {"OLD": -1, "NEW": 1}, "DELETE": {"OLD": -1}}


class _Trigger(NamedTuple):
    table: str
    event: str
    statements: list[str]

    @property
    def name(self) -> str:
        return f"{_PREFIX}{self.table}_{self.event.lower()}"


def are_installed() -> bool:
    return not _missing()


def install() -> None:
    """One at a time, so that it never holds one table while it waits for another."""
    for trigger in _missing():
        name, body = trigger.name, "".join(f"{each};" for each in trigger.statements)
        when = f"{name} AFTER {trigger.event} ON {trigger.table} FOR EACH ROW"
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute(f"CREATE TRIGGER IF NOT EXISTS {when} BEGIN {body} END")
                continue
            cursor.execute(
                f"CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql "
                f"AS $$ BEGIN {body} RETURN NULL; END $$"
            )
            cursor.execute(f"CREATE OR REPLACE TRIGGER {when} EXECUTE FUNCTION {name}()")


def drop() -> None:
    with connection.cursor() as cursor:
        for name in _installed():
            is_sqlite = connection.vendor == "sqlite"
            cursor.execute(f"DROP TRIGGER {name}" if is_sqlite else f"DROP FUNCTION {name} CASCADE")


def _installed() -> set[str]:
    names = "SELECT tgname FROM pg_trigger WHERE pg_table_is_visible(tgrelid)"
    if connection.vendor == "sqlite":
        names = "SELECT name FROM sqlite_master WHERE type = 'trigger'"
    with connection.cursor() as cursor:
        cursor.execute(names)
        return {name for (name,) in cursor.fetchall() if name.startswith(_PREFIX)}


def _missing() -> list[_Trigger]:
    installed = _installed()
    return [trigger for trigger in _triggers() if trigger.name not in installed]


def _triggers() -> Iterator[_Trigger]:
    for source in _SOURCES:
        for event, changes in _CHANGES.items():
            noted = [_noting(source, row, "p", f"{_PLAYERS} p", by) for row, by in changes.items()]
            if connection.features.has_select_for_update:
                noted[:0] = (_holding_player(source, row) for row in changes)
            yield _Trigger(source.table, event, noted)
    # A player comes onto leaderboards, or leaves them, by their teacher's choice or an account.
    is_moved = (
        " AND (OLD.kept_from_leaderboards <> NEW.kept_from_leaderboards"
        " OR (OLD.user_id IS NULL) <> (NEW.user_id IS NULL))"
    )
    noted = [
        _noting(source, "r", player, f"{source.table} r", by) + is_moved
        for source in _SOURCES
        for player, by in _CHANGES["UPDATE"].items()
    ]
    yield _Trigger(_PLAYERS, "UPDATE", noted)


def _holding_player(source: Source, row: str) -> str:
    """A row and its player that change at once would each miss the other. To wait for the player
    could deadlock, so if they are being changed, the surveys that count the row are taken again."""
    return (
        f"INSERT INTO leaderboards_shift (survey_id, change) SELECT s.name, {IN_DOUBT} "
        f"FROM leaderboards_survey s WHERE s.scope = {_scope_of(source, row)} AND NOT EXISTS "
        f"(SELECT FROM {_PLAYERS} WHERE id = {row}.player_id FOR SHARE SKIP LOCKED)"
    )


def _scope_of(source: Source, row: str) -> str:
    return f"'{source.table}'" + "".join(f" || '/' || {row}.{part}" for part in source.parts)


def _noting(source: Source, row: str, player: str, joined: str, change: int) -> str:
    """Notes the row of the player in each survey that counts it."""
    figures = ", ".join(f"{row}.{figure}" for figure in source.figures)
    return (
        f"INSERT INTO leaderboards_shift (survey_id, change, {', '.join(source.figures)}) "
        f"SELECT s.name, {change}, {figures} FROM {joined}, leaderboards_survey s "
        f"WHERE s.scope = {_scope_of(source, row)} AND {player}.id = {row}.player_id "
        f"AND {source.counts.format(row=row)} AND NOT {player}.kept_from_leaderboards "
        f"AND (NOT s.of_accounts OR {player}.user_id IS NOT NULL)"
    )
