"""What the commands that need the site's settings share."""

import logging
import os
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import click
import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

import samegrid_solvers
from samegrid.base.languages.choosing import BadTranslations, languages
from samegrid.cli.folder_lock import folder_lock
from samegrid.infra import new_database
from samegrid.services.backups.schema import SCHEMA_LOCK, apply_migrations

logger = logging.getLogger(__name__)


def set_up_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "samegrid.infra.settings"
    try:
        django.setup()
        languages()
    except (ImproperlyConfigured, BadTranslations) as error:
        raise click.ClickException(str(error)) from None


def warn_if_uncompiled() -> None:
    """pip hides a build's warnings, so this is where an operator learns of it."""
    for declarations in Path(samegrid_solvers.__file__).parent.rglob("*.pxd"):
        if not any(declarations.with_suffix(suffix).exists() for suffix in EXTENSION_SUFFIXES):
            logger.warning(
                "The solvers are not compiled, so charts are made more slowly. "
                "Install a C compiler and Python's headers, then install Samegrid again."
            )
            return


def _try_without_pool() -> None:
    """The pool would wait, and then say only that it had waited."""
    if connection.vendor == "postgresql":
        import psycopg

        with connection.wrap_database_errors:
            psycopg.connect(**connection.get_connection_params()).close()


def _is_behind(executor: MigrationExecutor) -> bool:
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def require_tables() -> None:
    """Raises ClickException unless the database answers and has had every migration."""
    try:
        _try_without_pool()
        executor = MigrationExecutor(connection)
    except DatabaseError as error:
        raise _unusable(error) from None
    if _is_behind(executor):
        state = "are out of date" if executor.loader.applied_migrations else "do not exist yet"
        raise click.ClickException(
            f"The tables of the database {connection.settings_dict['NAME']} {state}. "
            "Start the site once, or run `samegrid manage migrate`."
        )


def migrate() -> None:
    """Safe when several servers and workers start at once."""
    try:
        _try_without_pool()
        if connection.vendor == "postgresql":
            _migrate_in_one_transaction()
        else:
            with folder_lock("migrations", wait=True):
                _migrate_sqlite()
    except DatabaseError as error:
        raise _unusable(error) from None
    finally:
        connection.close()


def _migrate_sqlite() -> None:
    """Django's command rebuilds every model, even when it has nothing to do."""
    if new_database.is_empty():
        new_database.create_tables()
    elif _is_behind(MigrationExecutor(connection)):
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    with transaction.atomic():
        emit_post_migrate_signal(0, False, connection.alias)


def _migrate_in_one_transaction() -> None:
    """Behind a pooler, a lock that outlived its transaction would pass to another client."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"SELECT pg_advisory_xact_lock({SCHEMA_LOCK})")
        if new_database.is_empty():
            new_database.create_tables()
        elif _is_behind(MigrationExecutor(connection)):
            apply_migrations()
        emit_post_migrate_signal(0, False, connection.alias)  # New models' permissions.


def make_tables_if_new() -> None:
    """Old tables are left alone, since an older release may be serving from them."""
    try:
        _try_without_pool()
        is_new = not MigrationRecorder(connection).applied_migrations()
    except DatabaseError as error:
        raise _unusable(error) from None
    if is_new:
        click.echo(f"Making a new site in {connection.settings_dict['NAME']}.", err=True)
        migrate()
    require_tables()


def _unusable(error: Exception) -> click.ClickException:
    return click.ClickException(f"The database cannot be used: {error}")
