"""Checked reading of values from untrusted JSON."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, TypeGuard

from samegrid_games.errors import MalformedMove, PuzzleError
from samegrid_games.texts import Text

_QUOTE_LENGTH = 40


def is_whole(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def quote(value: object) -> str:
    """`value` as its sender wrote it, cut short for a message."""
    try:
        text = json.dumps(value, default=repr, ensure_ascii=False)
        text = text if text.isprintable() else json.dumps(value, default=repr)
    except (RecursionError, ValueError):
        return "that value"
    return text if len(text) <= _QUOTE_LENGTH else text[: _QUOTE_LENGTH - 1] + "…"


def whole_in(value: object, what: Text | str, low: int, high: int) -> int:
    """`what` names the value: a key in quotes, or a text."""
    if not is_whole(value) or not low <= value <= high:
        raise PuzzleError(
            Text(
                "{what} must be a whole number from {least} to {most}, not {value}",
                what=what,
                least=str(low),
                most=str(high),
                value=quote(value),
            )
        )
    return value


def required(data: Mapping[str, Any], key: str) -> Any:
    if key not in data:
        raise PuzzleError(Text('"{key}" is missing', key=key))
    return data[key]


def rows_of(data: Mapping[str, Any], key: str, shape: Sequence[str]) -> list[Sequence[Any]]:
    """The list under `key` (empty if absent), each item a list of the values in `shape`."""
    items = data.get(key, [])
    form = f"[{', '.join(shape)}]"
    if not isinstance(items, list | tuple):
        raise PuzzleError(
            Text(
                '"{key}" must be a list of {form}, not {value}',
                key=key,
                form=form,
                value=quote(items),
            )
        )
    for item in items:
        if not isinstance(item, list | tuple) or len(item) != len(shape):
            raise PuzzleError(
                Text(
                    'each item of "{key}" must be {form}, not {value}',
                    key=key,
                    form=form,
                    value=quote(item),
                )
            )
    return list(items)


def move_number(data: Mapping[str, Any], key: str) -> int:
    value = data.get(key)
    if not is_whole(value):
        raise MalformedMove(f'"{key}" must be a whole number, not {quote(value)}')
    return value


def move_flag(data: Mapping[str, Any], key: str, default: bool | None = None) -> bool:
    value = data.get(key, default)
    if not isinstance(value, bool):
        raise MalformedMove(f'"{key}" must be true or false, not {quote(value)}')
    return value


def move_cells(data: Mapping[str, Any], most: int) -> tuple[tuple[int, int], ...]:
    """Those under "cells", each once."""
    cells = data.get("cells")
    if not isinstance(cells, list | tuple):
        raise MalformedMove(f'"cells" must be a list of [row, col], not {quote(cells)}')
    if len(cells) > most:
        raise MalformedMove(f"a stroke has at most {most:,} cells, not {len(cells):,}")
    return tuple(dict.fromkeys(map(_read_cell, cells)))


def _read_cell(cell: object) -> tuple[int, int]:
    if not isinstance(cell, list | tuple) or len(cell) != 2 or not all(map(is_whole, cell)):
        raise MalformedMove(f'each item of "cells" must be [row, col], not {quote(cell)}')
    return cell[0], cell[1]
