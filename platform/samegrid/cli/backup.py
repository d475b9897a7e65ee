import os
import sys
from pathlib import Path

import click
from django.db import Error, connection

from samegrid.cli.console import discard_output
from samegrid.cli.output import opened
from samegrid.cli.site import set_up_django
from samegrid.services.backups.archive import BackupError


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, readable=False))
def command(file: str) -> None:
    """Write the whole site to FILE, or with - to standard output. Play can go on meanwhile."""
    if file == "-" and sys.stdout.isatty():
        raise click.UsageError("A backup is not text. Name a file, or redirect the output.")
    os.umask(0o077)
    set_up_django()
    # It imports models, which need Django set up.
    from samegrid.services.backups.saving import save

    connection.settings_dict["OPTIONS"].pop("pool", None)  # It would hide why it cannot connect.
    # Tables need not fit in memory. It is all one transaction, so a pooler does no harm.
    connection.settings_dict["DISABLE_SERVER_SIDE_CURSORS"] = False
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        own = [f"{database}{end}" for end in ("", "-wal", "-shm")]
        if os.path.realpath(file) in [*own, str(database.with_name("secret-key"))]:
            raise click.UsageError(f"{file} is part of the site itself. Name another file.")
    try:
        with opened(file) as stream:
            if stream is not sys.stdout.buffer and Path(stream.name).is_file():
                Path(stream.name).chmod(0o600)  # Whatever the file that it replaces allowed.
            saved = save(stream)
            stream.flush()
    except BackupError as error:
        raise click.ClickException(str(error)) from None
    except Error as error:
        raise click.ClickException(f"The database cannot be read: {error}") from None
    except OSError as error:
        discard_output()
        raise click.ClickException(f"The backup cannot be written: {error.strerror}.") from None
    name = connection.settings_dict["NAME"]
    click.echo(f"Backed up {saved.rows:,} rows from the database {name}.", err=True)
    if saved.unreadable_sessions:
        click.echo(
            f"Sessions signed with another secret key: {saved.unreadable_sessions:,}. They will"
            " work only on a site with that key. Is SAMEGRID_SECRET_KEY as the server has it?",
            err=True,
        )
