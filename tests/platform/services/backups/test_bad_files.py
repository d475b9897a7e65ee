"""Files that must not be restored. Each is named for what it is, and changes nothing."""

import gzip
import io

import pytest
from django.contrib.sessions.models import Session
from django.db import connection

from samegrid.services.backups.archive import BackupError, Reader
from samegrid.services.backups.restoring import restore
from tests.platform.services.backups.files import packed

HEADER = {
    "format": "samegrid-backup",
    "version": 1,
    "release": "9.9",
    "made_at": 0,
    "migrations": {"sessions": ["0001_initial"]},
}
TABLE = {"table": "sessions.session", "columns": ["session_key", "session_data", "expire_date"]}
ROW = ["key", {}, "2030-01-01T00:00:00+00:00"]
END = {"end": True, "rows": 1}
WHOLE = packed([HEADER, TABLE, ROW, END])

BAD_FILES = [
    (b"", "empty"),
    (b"SQLite format 3\0", "not a Samegrid backup"),
    (gzip.decompress(WHOLE), "gzip it again"),
    (gzip.compress(b"-- PostgreSQL database dump\n"), "not a Samegrid backup"),
    (packed([{"format": 1}]), "not a Samegrid backup"),
    (packed([HEADER | {"version": 2}]), r"newer Samegrid \(9.9\)"),
    (packed([HEADER | {"migrations": {"play": ["9999_later"]}}]), r"newer Samegrid \(9.9\)"),
    (packed([HEADER | {"migrations": 1}]), "first line"),
    (WHOLE[:40], "cut short"),
    (WHOLE[:-1], "cut short"),
    (WHOLE[:-8] + bytes(4) + WHOLE[-4:], "bytes have changed"),
    (WHOLE + WHOLE, "goes on after its end"),
    (packed([HEADER, TABLE, ROW]), "cut short"),
    (packed([HEADER, TABLE, END]), "should have 1 rows, and has 0"),
    (packed([HEADER, END | {"rows": 0}]), "lacks the table sessions.session"),
    (packed([HEADER, TABLE | {"columns": ["x; --"]}, ROW, END]), "table at line 2"),
    (packed([HEADER, TABLE, ROW[:2], END]), "line 3 is no row"),
    (packed([HEADER, TABLE, [*ROW[:2], "soon"], END]), "line 3 is no row"),
    (packed([HEADER, TABLE, ROW, ROW, END | {"rows": 2}]), "refuses a row"),
]


class Pipe(io.BytesIO):
    def seekable(self):
        return False


@pytest.mark.django_db(transaction=True)
def test_each_gets_its_own_words_from_a_file_or_a_pipe_and_the_site_is_as_it_was():
    Session.objects.create(session_key="before", session_data="", expire_date=ROW[2])
    tables = connection.introspection.table_names()
    for content, words in BAD_FILES:
        for stream in (io.BytesIO(content), Pipe(content)):
            with pytest.raises(BackupError, match=words):
                restore(Reader(stream), replace=False)
            assert connection.introspection.table_names() == tables
            assert Session.objects.get().session_key == "before"
