"""Stores each session under its key's digest, and erases what is left of plain keys and invites."""

from django.apps.registry import Apps
from django.db import migrations, transaction
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from samegrid.base.ids import secret_digest

# A deleted value stays in the files until they are written afresh, which no transaction can do.
_REWRITES = {
    "sqlite": ["VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"],
    "postgresql": ["VACUUM (FULL, ANALYZE) django_session, clubs_club"],
}


def digest_session_keys(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    keys = apps.get_model("sessions", "Session").objects.values_list("session_key", flat=True)
    with editor.connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE django_session SET session_key = %s WHERE session_key = %s",
            [(secret_digest(key)[:40], key) for key in keys],
        )


def erase_old_values(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    def rewrite_files() -> None:
        with editor.connection.cursor() as cursor:
            for statement in _REWRITES[editor.connection.vendor]:
                cursor.execute(statement)

    if any(apps.get_model(name).objects.exists() for name in ("sessions.Session", "clubs.Club")):
        transaction.on_commit(rewrite_files, robust=True)  # A full disk is logged, and no more.


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("clubs", "0003_sealed_invitations"),
        ("sessions", "0001_initial"),
    ]

    operations = [migrations.RunPython(digest_session_keys), migrations.RunPython(erase_old_values)]
