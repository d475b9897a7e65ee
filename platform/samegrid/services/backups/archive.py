"""The backup file: gzipped JSON Lines. A header, each table's heading and rows, and an end mark."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, BinaryIO, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from samegrid.services.backups.values import as_text

FORMAT = "samegrid-backup"
VERSION = 1

_LONGEST_LINE = 16 * 1024 * 1024
_ROWS_PER_WRITE = 1000
_NOT_A_BACKUP = "The file is not a Samegrid backup."
_UNPACKING_FAULTS = (EOFError, gzip.BadGzipFile, zlib.error)

_encode = json.JSONEncoder(separators=(",", ":"), default=as_text).encode


class BackupError(Exception):
    """Its text is for the operator."""


class Damaged(BackupError):
    def __init__(self, how: str) -> None:
        super().__init__(f"The backup is damaged: {how}.")


class Header(BaseModel):
    release: str
    made_at: int = Field(ge=0, lt=10**14)
    migrations: dict[str, list[str]]
    """Those that had been applied, by app. They fix which tables and columns follow."""


class Table(NamedTuple):
    name: str
    columns: Sequence[str]
    rows: Iterable[Sequence[Any]]


def write(stream: BinaryIO, header: Header, tables: Iterable[Table]) -> int:
    """Returns the number of rows."""
    count = 0
    with gzip.GzipFile("", "wb", 4, stream) as packed:

        def put(*lines: object) -> None:
            packed.write("".join(f"{_encode(line)}\n" for line in lines).encode())

        put({"format": FORMAT, "version": VERSION, **header.model_dump()})
        for table in tables:
            put({"table": table.name, "columns": table.columns})
            rows = iter(table.rows)
            while some := list(islice(rows, _ROWS_PER_WRITE)):
                put(*some)
                count += len(some)
        put({"end": True, "rows": count})
    return count


class Reader:
    """Reads the header at once, and the rest as it is asked for."""

    def __init__(self, stream: BinaryIO) -> None:
        self.rows = 0
        self.line_number = 1
        self._stream = stream
        self._unpacked = gzip.GzipFile("", "rb", fileobj=stream)
        self._line: Any = None
        self.header = self._read_header()

    def check(self) -> None:
        """Finds a cut or a wrong checksum in a moment. A pipe shows those only at its end."""
        if self._stream.seekable():
            with _unpacking():
                position = self._unpacked.tell()
                while self._unpacked.read(1024 * 1024):
                    pass
                self._unpacked.seek(position)

    def tables(self) -> Iterator[Table]:
        """Each table's rows must be read to their end before the next is asked for."""
        self._advance()
        while True:
            match self._line:
                case {"table": str(name), "columns": list(columns)}:
                    yield Table(name, columns, self._rows())
                case {"end": True, "rows": rows} if rows != self.rows:
                    raise Damaged(f"it should have {rows} rows, and has {self.rows}")
                case {"end": True, "rows": _}:
                    break
                case _:
                    raise Damaged(f"line {self.line_number:,} is neither a row nor a heading")
        with _unpacking():
            if self._unpacked.read(1):
                raise Damaged("it goes on after its end")

    def _rows(self) -> Iterator[list[Any]]:
        while isinstance(self._advance(), list):
            self.rows += 1
            yield self._line

    def _advance(self) -> Any:
        self.line_number += 1
        try:
            line = self._unpacked.readline(_LONGEST_LINE)
            if not line:
                raise EOFError
            self._line = json.loads(line)
        except _UNPACKING_FAULTS as fault:
            raise _damage_behind(fault) from None
        except (ValueError, RecursionError):
            raise Damaged(f"line {self.line_number:,} is not JSON") from None
        return self._line

    def _read_header(self) -> Header:
        try:
            line = self._unpacked.readline(_LONGEST_LINE)
            if not line:
                raise BackupError("The file is empty.")
            fields = json.loads(line)
        except gzip.BadGzipFile:
            raise BackupError(f"{_NOT_A_BACKUP} If you unpacked one, gzip it again.") from None
        except _UNPACKING_FAULTS as fault:
            raise _damage_behind(fault) from None
        except (ValueError, RecursionError):
            raise BackupError(_NOT_A_BACKUP) from None
        if not isinstance(fields, dict) or fields.get("format") != FORMAT:
            raise BackupError(_NOT_A_BACKUP)
        version = fields.get("version")
        if isinstance(version, int) and version > VERSION:
            raise too_new(fields.get("release"))
        if version == VERSION:
            with suppress(ValidationError):
                return Header.model_validate(fields)
        raise Damaged("its first line is not whole")


def too_new(release: object) -> BackupError:
    return BackupError(f"The backup is from a newer Samegrid ({release}). Upgrade this one first.")


def _damage_behind(fault: Exception) -> Damaged:
    return Damaged("it is cut short" if isinstance(fault, EOFError) else "its bytes have changed")


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except _UNPACKING_FAULTS as fault:
        raise _damage_behind(fault) from None
