"""Plain SQL for the few statements that every move runs. It suits both SQLite and PostgreSQL.

The ORM would build each anew for every batch, and a model instance for every move.
"""

from collections.abc import Collection, Sequence
from typing import Any

from django.db import connection

_MOST_PARAMETERS = 999  # An older SQLite's limit.


def run(statement: str, parameters: Collection[object]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, tuple(parameters))  # type: ignore[arg-type]
        return cursor.fetchall() if cursor.description else []


def slots(count: int) -> str:
    """For `IN` or `VALUES`. There must be at least one."""
    return f"({','.join(['%s'] * count)})"


def locking(table: str) -> str:
    """The end of a SELECT. On SQLite the transaction already holds the one write lock."""
    return f"FOR NO KEY UPDATE OF {table}" if connection.features.has_select_for_update else ""


def insert(into: str, rows: Sequence[Sequence[object]]) -> None:
    width = len(rows[0])
    step = _MOST_PARAMETERS // width
    for start in range(0, len(rows), step):
        some = rows[start : start + step]
        values = ",".join([slots(width)] * len(some))
        run(f"INSERT INTO {into} VALUES {values}", [value for row in some for value in row])
