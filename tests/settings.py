"""The site's own settings, on a database and in a folder that are thrown away.

TEST_DATABASE=postgresql runs the same tests on PostgreSQL, which conftest.py starts.
"""

import atexit
import os
import shutil
import tempfile

from tests.support.services import Postgres

os.environ["SAMEGRID_DATA_DIR"] = _folder = tempfile.mkdtemp(prefix="samegrid-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in ("DATABASE_URL", "REDIS_URL", "SAMEGRID_PUBLIC_URL", "SAMEGRID_DEBUG"):
    os.environ.pop(_name, None)

TEST_POSTGRES = Postgres() if os.environ.get("TEST_DATABASE") == "postgresql" else None
if TEST_POSTGRES:
    os.environ["DATABASE_URL"] = TEST_POSTGRES.url("postgres")

from samegrid.infra.settings import *  # noqa: E402, F403

os.environ.pop("DATABASE_URL", None)
PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher"
]  # Quick; real servers use PBKDF2.
FAIR_PLAY = False  # These players copy solutions of random charts. See `fair_play_on`.
WHITENOISE_AUTOREFRESH = True  # Or each new test client would first list every static file.
if not TEST_POSTGRES:
    # A file, since a database in memory locks differently between threads.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}  # noqa: F405
