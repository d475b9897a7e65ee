"""An empty SQLite database with every table, made once for each state of the migrations."""

import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).parents[2]


@cache
def migrated_database():
    sources = [*sorted(ROOT.glob("platform/**/migrations/*.py")), ROOT / "constraints.txt"]
    state = sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    database = ROOT / "build" / "migrated" / f"{state}.sqlite3"
    database.parent.mkdir(parents=True, exist_ok=True)
    with (database.parent / "lock").open("w") as lock, tempfile.TemporaryDirectory() as folder:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not database.exists():
            subprocess.run(
                [Path(sys.executable).parent / "samegrid", "manage", "migrate", "--skip-checks"],
                env=os.environ | {"SAMEGRID_DATA_DIR": folder},
                check=True,
                capture_output=True,
            )
            made = shutil.move(Path(folder) / "samegrid.sqlite3", database.with_suffix(".new"))
            Path(made).rename(database)
    return database
