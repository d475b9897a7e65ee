"""Compass addresses as puzz.link writes them. An address is only ever parsed, never fetched."""

import re
from urllib.parse import unquote

from samegrid_games.compass.puzzle import MAX_SIDE, CompassPuzzle, read_puzzle
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote
from samegrid_games.game import Json
from samegrid_games.text import LineFormat
from samegrid_games.texts import Counted, Text

_ORDER = "nswe"
_SKIPS = "ghijklmnopqrstuvwxyz"
_START = re.compile(
    r"<?(?:[^\s?]*\?compass(?:_edit|_play)?(?:/|$)|compass/(?=[0-9])|(?=[0-9]+/[0-9]+/[0-9]*[^\s0-9]))"
)
_OTHER_GAME = re.compile(r"[^\s?]*/p(?:\.html)?\?([a-z][\w-]*)/[0-9]")
_PARTS = re.compile(r"(?:v:[^/]*/)?([0-9]{1,9})/([0-9]{1,9})(?:/(.*))?")
_COUNT = re.compile(r"\.|[0-9a-f]|-[0-9a-f]{2}")


def _plain(line: str) -> str:
    if "%" in line:
        line = unquote(line)
    return line.strip().lower().replace("−", "-").replace("…", "...")


class PuzzLink(LineFormat[CompassPuzzle]):
    name = "puzzlink"

    def claims(self, line: str) -> bool:
        text = _plain(line)
        return bool(_START.match(text) or _OTHER_GAME.match(text))

    def read(self, line: str) -> CompassPuzzle:
        text = _plain(line)
        start = _START.match(text)
        if not start and (other := _OTHER_GAME.match(text)):
            raise PuzzleError(
                Text("the address is of a {game} puzzle, not a Compass one", game=quote(other[1]))
            )
        parts = _PARTS.fullmatch(text, start.end() if start else 0)
        if not parts:
            raise PuzzleError(Text("a Compass address ends in ?compass/COLS/ROWS/BODY"))
        cols, rows = int(parts[1]), int(parts[2])
        if not (1 <= cols <= MAX_SIDE and 1 <= rows <= MAX_SIDE):
            raise PuzzleError(
                Text(
                    "a board is from 1×1 to {most}×{most}, not {columns}×{rows}",
                    most=MAX_SIDE,
                    columns=str(cols),
                    rows=str(rows),
                )
            )
        body = re.split("[&#>]", parts[3] or "", maxsplit=1)[0].rstrip("/")
        return read_puzzle({"rows": rows, "cols": cols, "compasses": _read_body(body, rows, cols)})

    def write(self, puzzle: CompassPuzzle) -> str:
        body = ""
        done = 0
        for home, compass in sorted(zip(puzzle.homes(), puzzle.compasses, strict=True)):
            north, east, south, west = map(_write_count, compass.counts)
            body += _write_skip(home - done) + north + south + west + east
            done = home + 1
        body += _write_skip(puzzle.rows * puzzle.cols - done)
        return f"https://puzz.link/p?compass/{puzzle.cols}/{puzzle.rows}/{body}"


def _read_body(body: str, rows: int, cols: int) -> list[Json]:
    compasses = []
    cell = at = 0
    while at < len(body) and cell < rows * cols:
        row, col = divmod(cell, cols)
        if body[at] == "_":
            raise PuzzleError(
                Text("blocked cells are not supported, and {cell} is one", cell=str([row, col]))
            )
        if body[at] in _SKIPS:
            cell += _SKIPS.index(body[at]) + 1
            at += 1
            continue
        compass: Json = {"row": row, "col": col}
        for key in _ORDER:
            if not (count := _COUNT.match(body, at)):
                if re.fullmatch("(-[0-9a-f]?)?", body[at:]):
                    raise PuzzleError(
                        Text(
                            "the address is cut off in the compass at {cell}", cell=str([row, col])
                        )
                    )
                raise PuzzleError(
                    Text(
                        "{value} is not a count, in the cell {cell}",
                        value=quote(body[at]),
                        cell=str([row, col]),
                    )
                )
            compass[key] = None if count[0] == "." else int(count[0].lstrip("-"), 16)
            at = count.end()
        compasses.append(compass)
        cell += 1
    if cell < rows * cols:
        raise PuzzleError(
            Counted(
                "the address is cut off after {found} of its {count} cell",
                "the address is cut off after {found} of its {count} cells",
                rows * cols,
                found=cell,
            )
        )
    if cell > rows * cols or at < len(body):
        raise PuzzleError(
            Counted(
                "the address has more than the {count} cell of its board",
                "the address has more than the {count} cells of its board",
                rows * cols,
            )
        )
    return compasses


def _write_count(count: int | None) -> str:
    if count is None:
        return "."
    return f"{count:x}" if count < 16 else f"-{count:02x}"


def _write_skip(cells: int) -> str:
    runs, rest = divmod(cells, len(_SKIPS))
    return _SKIPS[-1] * runs + (_SKIPS[rest - 1] if rest else "")
