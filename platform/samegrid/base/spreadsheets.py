"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable


def csv_file(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte-order mark, without which Excel garbles every name that is not ASCII."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def text_cell(text: str) -> str:
    """A spreadsheet would run a name that begins like a formula."""
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text
