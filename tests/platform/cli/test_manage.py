import os

import pytest

from tests.platform.cli.running import samegrid

pytestmark = pytest.mark.slow


@pytest.fixture
def manage(tmp_path):
    environment = os.environ | {"SAMEGRID_DATA_DIR": str(tmp_path)}
    environment.pop("DATABASE_URL", None)
    return lambda *arguments: samegrid("manage", *arguments, env=environment)


@pytest.mark.parametrize(
    "arguments",
    [
        ("changepassword", "ada"),
        ("clearsessions",),
    ],
)
def test_a_command_before_the_first_start_says_that_there_are_no_tables(manage, arguments):
    done = manage(*arguments)
    assert done.returncode == 1
    (message,) = done.stderr.splitlines()
    assert "do not exist yet" in message
    assert "samegrid manage migrate" in message


def test_an_operator_can_be_made_before_the_first_start(manage):
    done = manage("createsuperuser", "--noinput", "--username=ada", "--email=ada@example.org")
    assert done.returncode == 0, done.stderr
    assert done.stderr.startswith("Making a new site in ")
    assert done.stdout == "Superuser created successfully.\n"
    assert done.stderr.endswith("samegrid manage enrol_operator NAME\n")
    assert manage("enrol_operator", "ada").stdout.startswith("Scan this")


def test_old_tables_are_named_as_the_cause_only_until_they_are_migrated(manage):
    assert manage("migrate", "contenttypes").returncode == 0
    assert "are out of date" in manage("clearsessions").stderr
    assert "are out of date" in manage("createsuperuser").stderr
    assert manage("migrate").returncode == 0
    mistake = "from django.db import connection; connection.cursor().execute('SELECT * FROM lost')"
    assert manage("shell", "-c", mistake).stderr.endswith("no such table: lost\n")


def test_a_file_that_is_no_database_is_named_as_the_cause(manage, tmp_path):
    (tmp_path / "samegrid.sqlite3").write_text("Not a database. " * 100)
    done = manage("clearsessions")
    assert done.stderr == "Error: The database cannot be used: file is not a database\n"
