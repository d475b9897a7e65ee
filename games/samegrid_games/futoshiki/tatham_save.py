"""Games that Unequal has saved. Each line is a key, the length of a value, and the value.

SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
GAME    :7:Unequal
CPARAMS :3:3de
DESC    :19:1,2,0,0,0,0L,0,0,0,
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote
from samegrid_games.futoshiki.tatham import PARAMETERS, TathamId
from samegrid_games.text import FileFormat, Take
from samegrid_games.texts import Text

_RECORD = re.compile(r"([A-Z]{2,8})\s*:([0-9]{1,9}):(.*)")
_OPENING_KEYS = ("SAVEFILE", "VERSION", "GAME", "PARAMS", "CPARAMS", "DESC")
"""Each comes once in a file. A pasted part of a file may begin with any of them."""
_BROKEN_OFF = re.compile(r"[^:{\[]+")


@dataclass
class _Record:
    line: int
    length: int
    value: str

    def has_room_for(self, text: str) -> bool:
        return len(self.value) + len(text) <= self.length and bool(_BROKEN_OFF.fullmatch(text))


class _Records:
    """A value that a mail or a chat has broken over several lines is put together again."""

    def __init__(self) -> None:
        self.by_key: dict[str, _Record] = {}
        self._last = _Record(0, 0, "")

    def go_on_with(self, text: str) -> bool:
        if not (match := _RECORD.fullmatch(text)):
            return self._last.has_room_for(text)
        key = match[1]
        return key != "SAVEFILE" and not (key in _OPENING_KEYS and key in self.by_key)

    def add(self, text: str, line: int) -> None:
        if match := _RECORD.fullmatch(text):
            self._last = self.by_key[match[1]] = _Record(line, int(match[2]), match[3])
        else:
            self._last.value += text


class TathamSave(FileFormat[DigitPuzzle]):
    def opens(self, line: str) -> bool:
        match = _RECORD.fullmatch(line)
        return match is not None and match[1] in _OPENING_KEYS

    def gather(self, first: str, take: Take) -> list[str]:
        lines, records = [first], _Records()
        records.add(first, 0)
        while line := take(records.go_on_with):
            records.add(line, len(lines))
            lines.append(line)
        return lines

    def read(self, lines: Sequence[str]) -> DigitPuzzle:
        records = _Records()
        for number, line in enumerate(lines):
            records.add(line, number)
        game, cells = records.by_key.get("GAME"), records.by_key.get("DESC")
        # PARAMS are for the next new game, and differ from CPARAMS once an ID has been typed in.
        size = records.by_key.get("CPARAMS") or records.by_key.get("PARAMS")
        if game and game.value != "Unequal":
            raise PuzzleError(
                Text("this is a saved game of {game}, not Unequal", game=quote(game.value)),
                game.line,
            )
        if not cells:
            raise PuzzleError(Text("the saved game has no DESC line, which holds its puzzle"))
        if not size:
            raise PuzzleError(Text("the saved game has no PARAMS line, which holds its size"))
        if not PARAMETERS.fullmatch(size.value):
            raise PuzzleError(
                Text('{value} is not a size, such as "5de"', value=quote(size.value)), size.line
            )
        if len(cells.value) < cells.length and not cells.value.endswith(","):
            raise PuzzleError(Text("the saved game is cut off in its DESC line"), cells.line)
        try:
            return TathamId().read(f"{size.value}:{cells.value}")
        except PuzzleError as error:
            raise PuzzleError(error.text, cells.line) from None
