"""What the commands that need the site's settings share."""

import logging
import os
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import click

import samegrid_solvers

logger = logging.getLogger(__name__)


def set_up_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "samegrid.settings"
    import django
    from django.core.exceptions import ImproperlyConfigured

    try:
        django.setup()
    except ImproperlyConfigured as error:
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
    from django.db import connection

    if connection.vendor == "postgresql":
        import psycopg

        with connection.wrap_database_errors:
            psycopg.connect(**connection.get_connection_params()).close()


def require_tables() -> None:
    """Raises ClickException unless the database answers and has had every migration."""
    from django.db import DatabaseError, connection
    from django.db.migrations.executor import MigrationExecutor

    try:
        _try_without_pool()
        executor = MigrationExecutor(connection)
    except DatabaseError as error:
        raise _unusable(error) from None
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        state = "are out of date" if executor.loader.applied_migrations else "do not exist yet"
        raise click.ClickException(
            f"The tables of the database {connection.settings_dict['NAME']} {state}. "
            "Start the site once, or run `samegrid manage migrate`."
        )


def migrate() -> None:
    """Safe when several servers and workers start at once."""
    from django.core.management import call_command
    from django.db import DatabaseError, connection

    from samegrid.backups.schema import SCHEMA_LOCK

    try:
        _try_without_pool()
        with connection.cursor() as cursor:
            if shared := connection.vendor == "postgresql":
                cursor.execute(f"SELECT pg_advisory_lock({SCHEMA_LOCK})")
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
            if shared:
                cursor.execute("SELECT pg_advisory_unlock_all()")
    except DatabaseError as error:
        raise _unusable(error) from None
    finally:
        connection.close()


def _unusable(error: Exception) -> click.ClickException:
    return click.ClickException(f"The database cannot be used: {error}")
