"""Reads and writes a language's file."""

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po


def read(path):
    if not path.exists():
        return Catalog(
            path.stem.replace("-", "_"), project="Samegrid", header_comment="", fuzzy=False
        )
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalogue, path):
    for entry in catalogue:
        entry.flags -= {"python-format", "python-brace-format"}  # Babel's guesses.
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
