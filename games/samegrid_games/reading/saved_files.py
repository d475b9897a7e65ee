"""Where another program's saved file begins and ends."""

from collections.abc import Callable

from samegrid_games.errors import PuzzleError
from samegrid_games.game import AnyGame
from samegrid_games.reading.found import Fault, Found
from samegrid_games.reading.lines import Line, Lines
from samegrid_games.registry import GAMES
from samegrid_games.text import FileFormat


def read_saved_file(first: Line, lines: Lines) -> Found | Fault | None:
    """None if `first` begins no such file."""
    for game in GAMES:
        for file_format in game.file_formats:
            if file_format.opens(first.rest.strip()):
                return _read(game, file_format, first, lines)
    return None


def _read(
    game: AnyGame, file_format: FileFormat[object], first: Line, lines: Lines
) -> Found | Fault:
    numbers = [first.number]

    def take(is_wanted: Callable[[str], object]) -> str | None:
        line = next((line for line in lines if line.text), None)
        if line is None:
            return None
        if not is_wanted(text := line.text.strip()):
            lines.give_back(line)
            return None
        numbers.append(line.number)
        return text

    gathered = file_format.gather(first.rest.strip(), take)
    try:
        return Found(first.number, game, file_format.read(gathered))
    except PuzzleError as error:
        return Fault(numbers[min(error.line, len(gathered) - 1)], error.text)
