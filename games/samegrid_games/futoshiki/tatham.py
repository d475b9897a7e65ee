"""Game IDs of Unequal, the Futoshiki of Simon Tatham's puzzle collection."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from samegrid_games.digits.puzzle import MAX_SIZE, MIN_SIZE, DigitPuzzle, Sign, sorted_signs
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote, whole_in
from samegrid_games.text import LineFormat
from samegrid_games.texts import Counted, Text

_DIRECTIONS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
_PAGE = "unequal.html#"
PARAMETERS = re.compile(r"(?P<size>[0-9]{1,9})(?P<adjacent>a?)(?:d[a-z])?", re.IGNORECASE)
_ID = re.compile(PARAMETERS.pattern + ":(?P<body>.*)", re.IGNORECASE)
_SEED = re.compile(PARAMETERS.pattern + "#.+", re.IGNORECASE)
_BARE_SEED = re.compile(r"[0-9]{1,2}a?(?:d[a-z]#\w+|#[0-9]{6,})")
_OTHER_GAME = re.compile(r"/puzzles/js/(?!unequal\.)(\w+)\.html#\S")
_TAIL = re.compile(r"[URDL]{1,2}(?:,|%2[Cc])\.?|[UL]{1,2}")
"""Of the last cell, whose comma may be missing."""
_CELL = re.compile(r"(?P<skips>[a-z]*)(?P<digit>[0-9]{1,9})(?P<greater>[URDLurdl]*)")


def _bare(line: str) -> str:
    """Without spaces, or the address of the game's page before it."""
    if _PAGE in line:
        line = unquote(line.partition(_PAGE)[2])
    return "".join(line.split())


def _cells(body: str, size: int) -> Iterator[tuple[int, int, str]]:
    """The index, digit and directions of each cell that is spelt out."""
    index = 0
    for text in body.removesuffix(",").split(",") if body else ():
        if not (cell := _CELL.fullmatch(text)):
            raise PuzzleError(
                Text(
                    "cell {number} of the ID must be a number and any of U, R, D and L, not"
                    " {value}",
                    number=index + 1,
                    value=quote(text),
                )
            )
        index += sum(ord(letter) - ord("a") + 1 for letter in cell["skips"])
        if index >= size * size:
            raise PuzzleError(
                Counted(
                    "the ID has more than the {count} cell of its size",
                    "the ID has more than the {count} cells of its size",
                    size * size,
                )
            )
        digit = whole_in(
            int(cell["digit"]), Text("cell {number} of the ID", number=index + 1), 0, size
        )
        yield index, digit, cell["greater"].upper()
        index += 1
    if index < size * size:
        raise PuzzleError(
            Counted(
                "the ID is cut off after {found} of its {count} cell",
                "the ID is cut off after {found} of its {count} cells",
                size * size,
                found=index,
            )
        )


def _neighbour(index: int, direction: str, size: int) -> int | None:
    down, right = _DIRECTIONS[direction]
    row, col = index // size + down, index % size + right
    return row * size + col if 0 <= row < size and 0 <= col < size else None


class TathamId(LineFormat[DigitPuzzle]):
    name = "tatham"

    def claims(self, line: str) -> bool:
        """Not a title that starts with a number, such as "3: Easy" or "10:30"."""
        if not (match := _ID.fullmatch(_bare(line))):
            return _PAGE in line or bool(_BARE_SEED.fullmatch(line) or _OTHER_GAME.search(line))
        cells = match["body"].split(",")
        if len(cells) == 1:
            return bool(re.fullmatch(r"[a-z]?[0-9][URDL]*", cells[0]))
        return 2 * sum(bool(_CELL.fullmatch(cell)) for cell in cells) >= len(cells)

    def read(self, line: str) -> DigitPuzzle:
        if other := _OTHER_GAME.search(line):
            raise PuzzleError(
                Text("the address is of Tatham's {game}, not of Unequal", game=quote(other[1]))
            )
        if _SEED.fullmatch(_bare(line)):
            raise PuzzleError(
                Text(
                    "this is a random seed, from which only Tatham's own program can make "
                    'the puzzle; open it there, and copy its link "by game ID" or the ID '
                    "under Game, Specific"
                )
            )
        if not (match := _ID.fullmatch(_bare(line))):
            raise PuzzleError(Text('an Unequal ID starts with its size and a colon, such as "5:"'))
        if match["adjacent"]:
            raise PuzzleError(
                Text("this ID is of Unequal's Adjacent variant, which is not Futoshiki")
            )
        size = whole_in(int(match["size"]), Text("the ID's size"), MIN_SIZE, MAX_SIZE)
        givens = [0] * (size * size)
        signs: list[Sign] = []
        for index, digit, directions in _cells(match["body"], size):
            givens[index] = digit
            for direction in directions:
                if (smaller := _neighbour(index, direction, size)) is None:
                    raise PuzzleError(
                        Text(
                            "the {direction} in cell {number} of the ID points off the board",
                            direction=direction,
                            number=index + 1,
                        )
                    )
                signs.append((smaller, index))
        return DigitPuzzle(size, tuple(givens), sorted_signs(signs, size))

    def is_tail(self, line: str) -> bool:
        return bool(_TAIL.fullmatch(line))

    def write(self, puzzle: DigitPuzzle) -> str:
        text = f"{puzzle.size}:"
        for index, digit in enumerate(puzzle.givens):
            directions = (
                direction
                for direction in _DIRECTIONS
                if (_neighbour(index, direction, puzzle.size), index) in puzzle.signs
            )
            text += f"{digit}{''.join(directions)},"
        return text
