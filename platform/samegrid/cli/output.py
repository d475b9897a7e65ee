"""The destination of a run: standard output, or a file that is replaced only by a finished run."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Literal

from samegrid.cli.console import BAD_INPUT, stop


@contextmanager
def opened(name: str | None) -> Iterator[BinaryIO]:
    if name is None or name == "-" or _is_stdout(name):
        yield sys.stdout.buffer
        return
    path = Path(os.path.realpath(name))
    if path.exists() and not path.is_file():
        with _create(path, "wb", name) as device:
            yield device
        return
    if path.exists() and not os.access(path, os.W_OK):
        stop(f"cannot write {name}: it is read-only", BAD_INPUT)
    draft = path.with_name(f".samegrid-{os.urandom(6).hex()}.part")
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with _create(draft, "xb", name) as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _is_stdout(name: str) -> bool:
    try:
        return os.path.samestat(Path(name).stat(), os.fstat(sys.stdout.fileno()))
    except OSError:
        return False


def _create(path: Path, mode: Literal["wb", "xb"], name: str) -> BinaryIO:
    try:
        return path.open(mode)
    except OSError as error:
        stop(f"cannot write {name}: {error.strerror}", BAD_INPUT)
