"""What each release stored and offered. `record.py` writes a release's folder; nobody edits it."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.clocked_site import ClockedSite

FOLDER = Path(__file__).parent / "recorded"
SECRET_KEY = "only for the recorded sites"
PASSWORD = "seven blue kettles"


class Release:
    def __init__(self, version):
        self.folder = FOLDER / version

    def read(self, name):
        return json.loads((self.folder / f"{name}.json").read_text())

    def write(self, name, value):
        (self.folder / f"{name}.json").write_text(json.dumps(value, indent=1) + "\n")

    def site(self, folder, **environment):
        """Not yet started, and with its clock where the recording ended."""
        site = ClockedSite(folder, **{"SAMEGRID_SECRET_KEY": SECRET_KEY, **environment})
        site.set_clock_ms(self.read("site")["now"])
        return site

    def embedded_site(self, folder, changes=""):
        with closing(sqlite3.connect(folder / "samegrid.sqlite3")) as database:
            database.executescript((self.folder / "database.sql").read_text() + changes)
        return self.site(folder)


every_release = pytest.mark.parametrize(
    "release", [pytest.param(Release(path.name), id=path.name) for path in sorted(FOLDER.glob("*"))]
)
