"""Plain SQL for the few statements that every move runs. It suits both SQLite and PostgreSQL.

The ORM would build each anew for every batch, and a model instance for every move. A list goes in
as one JSON parameter, so a statement's text, and the cost of reading it, is the same for any batch.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection
from django.db.models import F, Lookup, Model

from samegrid.base.encoding import encode


def run(statement: str, values: Iterable[object]) -> list[tuple[Any, ...]]:
    """`values` is the statement's one parameter."""
    with connection.cursor() as cursor:
        cursor.execute(statement, [encode(list(values))])
        return cursor.fetchall() if cursor.description else []


def among(column: str) -> str:
    """The condition that a text column holds one of the values."""
    if connection.vendor == "postgresql":
        return f"{column} = ANY(ARRAY(SELECT json_array_elements_text(%s)))"
    return f"{column} IN (SELECT value FROM json_each(%s))"


class Among(Lookup[bool]):
    """The same for the ORM, whose `__in` is slow with a thousand values."""

    prepare_rhs = False

    def __init__(self, field: str, values: Iterable[str]) -> None:
        super().__init__(F(field), encode(list(values)))

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        column, parameters = self.process_lhs(compiler, connection)
        return among(column), (*parameters, self.rhs)


def locking(table: str) -> str:
    """The end of a SELECT. On SQLite the transaction already holds the one write lock."""
    return f"FOR NO KEY UPDATE OF {table}" if connection.features.has_select_for_update else ""


def insert(table: str, rows: Sequence[dict[str, object]]) -> None:
    """Each row has the same columns. A JSON column takes a dict."""
    columns = ",".join(rows[0])
    if connection.vendor == "postgresql":
        source = f"{columns} FROM json_populate_recordset(NULL::{table}, %s)"
    else:
        picked = ",".join(f"json_extract(value, '$.{column}')" for column in rows[0])
        source = f"{picked} FROM json_each(%s)"
    run(f"INSERT INTO {table} ({columns}) SELECT {source}", rows)


def update(changed: Sequence[Model], columns: Sequence[str]) -> None:
    """Rows of one table, by `id`. `bulk_update` would build a CASE for every value."""
    if not changed:
        return
    table = changed[0]._meta.db_table
    rows = [{column: getattr(row, column) for column in (*columns, "id")} for row in changed]
    if connection.vendor == "postgresql":
        assignments = ",".join(f"{column} = given.{column}" for column in columns)
        source = f"json_populate_recordset(NULL::{table}, %s) given"
        run(f"UPDATE {table} SET {assignments} FROM {source} WHERE {table}.id = given.id", rows)
    else:
        assignments = ",".join(f"{column} = %({column})s" for column in columns)
        with connection.cursor() as cursor:
            cursor.executemany(f"UPDATE {table} SET {assignments} WHERE id = %(id)s", rows)
