from datetime import UTC, datetime
from typing import BinaryIO

import click
from django.db import Error, connection

from samegrid.cli.site import set_up_django
from samegrid.services.backups.archive import BackupError, Reader


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--replace", is_flag=True, help="Lose the players' data that the site has now.")
def command(file: BinaryIO, replace: bool) -> None:
    """Make the site what the backup in FILE holds. With - it is read from standard input."""
    if file.isatty():
        raise click.UsageError("Name a backup, or redirect one to the input.")
    set_up_django()
    # It imports models, which need Django set up.
    from samegrid.services.backups.restoring import restore

    connection.settings_dict["OPTIONS"].pop("pool", None)  # Its spares would look like a server.
    name = connection.settings_dict["NAME"]
    try:
        backup = Reader(file)
        restore(backup, replace=replace)
    except BackupError as error:
        raise _unchanged(str(error)) from None
    except Error as error:
        raise _unchanged(f"The database {name} cannot be written: {error}") from None
    except OSError as error:
        raise _unchanged(f"The backup cannot be read: {error.strerror}.") from None
    made = datetime.fromtimestamp(backup.header.made_at / 1000, UTC)
    click.echo(
        f"Restored {backup.rows:,} rows, as of {made:%Y-%m-%d %H:%M} UTC, to the database {name}.",
        err=True,
    )


def _unchanged(cause: str) -> click.ClickException:
    return click.ClickException(f"{cause}\nNothing was changed.")
