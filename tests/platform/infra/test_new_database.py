import json
import os
import shutil
import subprocess

import pytest

from tests.support.migrated import migrated_database
from tests.support.services import Redis
from tests.support.site import SAMEGRID

START_AND_DESCRIBE = """
import json
from django.contrib.auth.models import Permission
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from samegrid.cli.site import migrate

migrate()
found, cursor = connection.introspection, connection.cursor()
schema = {
    "migrations": sorted(MigrationRecorder(connection).applied_migrations()),
    "permissions": sorted(Permission.objects.values_list("codename", flat=True)),
}
for table in found.table_names():
    schema[table] = sorted(
        repr((column.name, column.type_code, column.display_size, column.null_ok, column.default))
        for column in found.get_table_description(cursor, table)
        # Django's own join tables get a wider id from its migrations than from its models.
        if not (table.startswith("auth_") and column.name == "id")
    )
    constraints = found.get_constraints(cursor, table).values()
    for key in (each for each in constraints if each["primary_key"]):
        key["columns"].sort()  # SQLite lists them in the table's order.
    schema[f"{table}'s constraints"] = sorted(map(repr, constraints))
print(json.dumps(schema))
"""


def manage(folder, *arguments, **settings):
    environment = os.environ | {"SAMEGRID_DATA_DIR": str(folder), **settings}
    done = subprocess.run([SAMEGRID, "manage", *arguments], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def schema_after_a_start(folder, **settings):
    return json.loads(manage(folder, "shell", "--no-imports", "-c", START_AND_DESCRIBE, **settings))


def test_a_new_site_has_what_the_migrations_make(tmp_path):
    shutil.copy(migrated_database(), tmp_path / "samegrid.sqlite3")
    assert schema_after_a_start(tmp_path / "new") == schema_after_a_start(tmp_path)


@pytest.mark.slow
def test_so_it_has_on_postgresql(tmp_path, postgres):
    with Redis() as redis:
        new = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        old = new | {"DATABASE_URL": postgres.new_database()}
        manage(tmp_path, "migrate", "--skip-checks", **old)
        assert schema_after_a_start(tmp_path, **new) == schema_after_a_start(tmp_path, **old)
