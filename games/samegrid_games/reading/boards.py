"""Where a drawn board begins and ends."""

import re

from samegrid_games.errors import PuzzleError
from samegrid_games.game import AnyGame
from samegrid_games.reading.found import Fault, Found
from samegrid_games.reading.lines import Line, Lines
from samegrid_games.reading.one_liners import read_line
from samegrid_games.reading.titles import has_words, is_comment, is_ruler
from samegrid_games.registry import GAMES
from samegrid_games.texts import Text

MAX_WIDTH = 10_000
"""In characters, of any line that is not JSON."""
_MAX_LINES = 200
_JSON_OR_NUMBERING = re.compile(r"\[?\s*\{|\(?\d+[):]")


def is_row(game: AnyGame, text: str) -> bool:
    bare = text.strip()
    if not 0 < len(bare) <= MAX_WIDTH or _JSON_OR_NUMBERING.match(bare):
        return False
    return game.drawing.is_row(text) and not read_line(bare, 0)


def read_board(game: AnyGame, first: Line, lines: Lines) -> Found | Fault | None:
    """None if `first` turns out to be a ruler."""
    rows = _gather(game, first, lines)
    if len(rows) == 1 and is_ruler(first.rest.strip()):
        return None
    if len(rows) > _MAX_LINES:
        _skip_rows([game], lines)
        return Fault(first.number, Text("the board is over {most} lines long", most=_MAX_LINES))
    try:
        return Found(first.number, game, game.drawing.read([row.rest for row in rows]))
    except PuzzleError as error:
        return Fault(rows[min(error.line, len(rows) - 1)].number, error.text)


def _gather(game: AnyGame, first: Line, lines: Lines) -> list[Line]:
    rows = [first]
    while len(rows) <= _MAX_LINES and (line := next(lines, None)):
        if is_row(game, line.text) or _is_garbled_row(game, line, lines):
            rows.append(line)
        elif not _goes_on(game, rows, line):
            lines.give_back(line)
            break
        elif rows[-1].text and not line.text:
            rows.append(line)
    return rows if rows[-1].text else rows[:-1]


def _goes_on(game: AnyGame, rows: list[Line], gap: Line) -> bool:
    if gap.text and not is_comment(gap.text.lstrip()):
        return False
    return game.drawing.wants_more([row.rest for row in rows if row.text])


def _is_garbled_row(game: AnyGame, line: Line, lines: Lines) -> bool:
    """Marks between two rows. Taken for a title, they would make one board into two."""
    text = line.text.strip()
    if len(text.split()) < 3 or is_comment(text) or has_words(text) or ":" in text:
        return False
    if (following := next(lines, None)) is None:
        return False
    lines.give_back(following)
    return is_row(game, following.text)


def skip_stray_board(first: Line, lines: Lines) -> bool:
    """Passes over a board of any game. False if `first` does not begin one."""
    games = [game for game in GAMES if is_row(game, first.rest)]
    return bool(games) and _skip_rows(games, lines) > 0


def _skip_rows(games: list[AnyGame], lines: Lines) -> int:
    skipped = 0
    for line in lines:
        if any(is_row(game, line.text) for game in games):
            skipped += 1
        elif line.text:
            lines.give_back(line)
            break
    return skipped
