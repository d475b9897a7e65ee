"""Writes the site as it stood at one instant, while play goes on."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from importlib.metadata import version
from typing import BinaryIO, NamedTuple

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from samegrid.base import clock
from samegrid.infra.snapshots import snapshot
from samegrid.services.backups import archive, sessions
from samegrid.services.backups.archive import BackupError, Header, Table
from samegrid.services.backups.schema import MigrationKey, columns_of, models_after, unknown_among


class Saved(NamedTuple):
    rows: int
    unreadable_sessions: int


def save(stream: BinaryIO) -> Saved:
    """It never migrates, so a new release can back up a site before upgrading it."""
    unsigner = sessions.Unsigner()
    with snapshot():
        applied = MigrationRecorder(connection).applied_migrations()
        if not applied:
            raise BackupError(
                f"There is no site in the database {connection.settings_dict['NAME']}. "
                "Set SAMEGRID_DATA_DIR or DATABASE_URL as the server has it."
            )
        if unknown_among(applied):
            raise BackupError("The site is run by a newer Samegrid. Back it up with that one.")
        rows = archive.write(stream, _header(applied), _tables(applied, unsigner))
    return Saved(rows, unsigner.unreadable)


def _header(applied: Collection[MigrationKey]) -> Header:
    by_app = defaultdict(list)
    for app, name in sorted(applied):
        by_app[app].append(name)
    return Header(release=version("samegrid"), made_at=clock.now(), migrations=by_app)


def _tables(applied: Collection[MigrationKey], unsigner: sessions.Unsigner) -> Iterator[Table]:
    for name, model in sorted(models_after(applied).items()):
        columns = list(columns_of(model))
        rows = model._base_manager.order_by().values_list(*columns).iterator()
        table = Table(name, columns, rows)
        yield table._replace(rows=unsigner.rows_of(table)) if name == sessions.TABLE else table
