"""Empties the database that a backup goes into, if that is allowed, in a way that can be undone."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.apps import apps
from django.contrib.auth.models import User
from django.db import OperationalError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from samegrid.domain.players.models import Player
from samegrid.services.backups.archive import BackupError
from samegrid.services.backups.schema import SCHEMA_LOCK, unknown_among

_PATIENCE_S = 2
"""For the connections of a server that has only just been stopped."""
_HAS_DATA = "This site already has players' data. To lose it for the backup's, add --replace."
_IN_USE = "The site is running. Stop every server and worker, and then restore."
_POOLED = (
    "A pooler hides whether the site is running. Stop it with every server and worker, and give "
    "DATABASE_URL the address of PostgreSQL itself."
)


@contextmanager
def emptied_database(*, replace: bool) -> Iterator[None]:
    """One transaction that begins with none of the site's tables. Both databases roll back DDL.

    Servers remember attempts and races, so they may run only if the site has had no player.
    """
    # Before any lock, so that a refusal does not hold up a live site.
    if had_data := _has_data():
        if not replace:
            raise BackupError(_HAS_DATA)
        _require_no_servers()
    # SQLite cannot alter tables while it checks keys, nor stop checking inside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        _lock_tables()
        if not had_data and _has_data():
            raise BackupError(_IN_USE)
        _drop_tables()
        yield


def _own_tables() -> list[str]:
    """With those of a newer release, which is how an upgrade is taken back."""
    recorder = MigrationRecorder(connection)
    prefixes = tuple({f"{app}_" for app, _ in recorder.applied_migrations()})
    known = {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    known.add(recorder.Migration._meta.db_table)
    tables = connection.introspection.table_names()
    return [table for table in tables if table in known or table.startswith(prefixes)]


def _has_data() -> bool:
    """Whatever is not a chart or a daily hangs on a player or a user."""
    if unknown_among(MigrationRecorder(connection).applied_migrations()):
        return True  # There is no telling what those tables hold.
    tables = connection.introspection.table_names()
    return any(
        model._meta.db_table in tables and model.objects.exists() for model in (Player, User)
    )


def _is_behind_pooler() -> bool:
    """A pooler makes up the process ID that it greets a client with."""
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        return bool(cursor.fetchone()[0] != connection.connection.info.backend_pid)


def _require_no_servers() -> None:
    if _is_behind_pooler():
        raise BackupError(_POOLED)
    give_up_at = time.monotonic() + _PATIENCE_S
    while not _is_alone():
        if time.monotonic() > give_up_at:
            raise BackupError(_IN_USE)
        time.sleep(0.1)


def _is_alone() -> bool:
    """A server that has answered anyone keeps a connection open."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"
                " AND datname = current_database() AND usename = session_user"
            )
            return bool(cursor.fetchone()[0] == 1)
        cursor.execute("PRAGMA busy_timeout = 0")
        cursor.execute("PRAGMA locking_mode = EXCLUSIVE")  # Kept until the connection closes.
        try:
            with transaction.atomic():
                return True
        except OperationalError as error:
            if "locked" not in str(error):
                raise
            return False


def _lock_tables() -> None:
    """On SQLite the transaction is the lock."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT pg_advisory_xact_lock({SCHEMA_LOCK})")
            if tables := _own_tables():
                cursor.execute(f"LOCK TABLE {', '.join(map(connection.ops.quote_name, tables))}")


def _drop_tables() -> None:
    tables = [connection.ops.quote_name(table) for table in _own_tables()]
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            for table in tables:
                cursor.execute(f"DROP TABLE {table}")
        elif tables:
            # With no CASCADE, an operator's own view stops the restore instead of vanishing.
            cursor.execute(f"DROP TABLE {', '.join(tables)}")
