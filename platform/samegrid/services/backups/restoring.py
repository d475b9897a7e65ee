"""Builds the tables as the backup's release had them, fills them, and migrates on to today's."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connection, connections
from django.db.models import Model

from samegrid.services.backups import sessions
from samegrid.services.backups.archive import BackupError, Damaged, Reader, Table, too_new
from samegrid.services.backups.clearing import emptied_database
from samegrid.services.backups.schema import (
    apply_migrations,
    columns_of,
    models_after,
    unknown_among,
)
from samegrid.services.backups.values import loader_for


def restore(backup: Reader, *, replace: bool) -> None:
    """All or nothing. It needs the process's connection for itself, and closes it."""
    header = backup.header
    applied = {(app, name) for app, names in header.migrations.items() for name in names}
    backup.check()
    if unknown_among(applied):
        raise too_new(header.release)
    if not applied:
        raise Damaged("it lists no migrations")
    try:
        with emptied_database(replace=replace):
            apply_migrations(only=applied)
            _load(backup, models_after(applied))
            apply_migrations()
            emit_post_migrate_signal(0, False, connection.alias)  # New models' permissions.
            with connection.cursor() as cursor:
                if connection.vendor == "postgresql":
                    cursor.execute("ANALYZE")  # Or the first players would get slow plans.
    finally:
        connection.close()


def _load(backup: Reader, models: dict[str, type[Model]]) -> None:
    awaited = dict(models)
    try:
        for table in backup.tables():
            model = awaited.pop(table.name, None)
            if model is None or sorted(map(str, table.columns)) != sorted(columns_of(model)):
                raise Damaged(f"the table at line {backup.line_number:,} is not one of its release")
            _load_table(model, table, backup)
        if awaited:
            raise Damaged(f"it lacks the table {min(awaited)}")
        connection.check_constraints()
    except (DataError, IntegrityError) as error:
        raise BackupError(f"The database refuses a row of the backup: {error}") from None
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)


def _load_table(model: type[Model], table: Table, backup: Reader) -> None:
    by_name = columns_of(model)
    fields = [by_name[name] for name in table.columns]
    loaders = [loader_for(field, connections[DEFAULT_DB_ALIAS]) for field in fields]
    rows = sessions.signed_rows_of(table) if table.name == sessions.TABLE else table.rows
    loaded = ([load(value) for load, value in zip(loaders, row, strict=True)] for row in rows)
    try:
        _insert(model._meta.db_table, [str(field.column) for field in fields], loaded)
    except (ValidationError, ValueError, TypeError, LookupError, OverflowError):
        raise Damaged(f"line {backup.line_number:,} is no row of {table.name}") from None


def _insert(table: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Through the driver, which takes the rows as they come and builds no model for each."""
    quote = connection.ops.quote_name
    target = f"{quote(table)} ({', '.join(map(quote, columns))})"
    driver = connection.connection
    with connection.wrap_database_errors:
        if connection.vendor == "sqlite":
            driver.executemany(
                f"INSERT INTO {target} VALUES ({','.join('?' * len(columns))})", rows
            )
            return
        with driver.cursor() as cursor, cursor.copy(f"COPY {target} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
