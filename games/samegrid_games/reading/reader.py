"""Decides what each line is, and keeps what earlier lines said: the game, and open arrays."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from samegrid_games.errors import PuzzleError
from samegrid_games.fields import is_whole, quote
from samegrid_games.reading import boards, titles
from samegrid_games.reading.found import Fault, Found
from samegrid_games.reading.lines import Line, Lines, Source
from samegrid_games.reading.objects import JSON_LINE, MAX_DEPTH, STRING, TOO_DEEP, read_object
from samegrid_games.reading.one_liners import is_remnant, read_line
from samegrid_games.reading.saved_files import read_saved_file
from samegrid_games.reading.wrapping import read_unwrapped
from samegrid_games.registry import game_named, game_of
from samegrid_games.texts import Text

_JSON_START = re.compile(r'[\s,]*+(?:\{|\[\s*+(?:[\[\]{"]|$))')
_ARRAY_TOKEN = re.compile(rf'[\s,]*+({STRING}|[\[\]{{]|[^\s,"\[\]{{]++|$)')
_OBJECT_START = re.compile(r'\{\s*["“]')
_JSON_PIECE = re.compile(r'\w["”]+\s*:\s*(?:["“\[{\d]|null)|[\d\]]\][,\]}]')
_JSON_LINE = re.compile(JSON_LINE)


def found_in(data: Mapping[str, Any], game: str | None, line: int) -> Found:
    """Raises PuzzleError."""
    rules = game_of(data, game)
    name = data.get("name")
    if not (name is None or isinstance(name, str) or is_whole(name)):
        name = quote(name)
    return Found(line, rules, rules.read_puzzle(data), name)


class Reader:
    def __init__(self, source: Source, game: str | None) -> None:
        self._lines = Lines(source)
        self._game = None if game is None else game_named(game).name
        """Named by the caller or by the last heading."""
        self._mentioned: str | None = None
        self._arrays: list[int] = []
        """The line on which each open array began."""
        self._in_answer = False
        self._after_board = False

    def __iter__(self) -> Iterator[Found | Fault]:
        for line in self._lines:
            if self._arrays or _JSON_START.match(line.text, line.start):
                self._in_answer = self._after_board = False
                yield from self._json(line)
            elif len(line.text) - line.start > boards.MAX_WIDTH:
                yield Fault(
                    line.number, Text("the line is too long for an ID, an address or a board")
                )
            else:
                yield from self._text(line)
        if self._lines.fault:
            yield self._lines.fault
        elif self._arrays:
            yield self._unclosed_array()

    def _json(self, line: Line) -> Iterator[Found | Fault]:
        """Arrays are taken apart item by item, so that a broken item spoils no other."""
        token = _ARRAY_TOKEN.match(line.text, line.start)
        if not token or not token[1] or titles.is_comment(token[1]):
            return
        if token[1] == "{":
            yield self._object(line._replace(start=token.start(1)))
            return
        if token[1] == "[":
            self._arrays.append(line.number)
        elif token[1] == "]":
            self._arrays.pop()
        elif token[1][0] == '"' and (items := read_line(token[1], line.number)):
            yield from items
        elif line.start or _JSON_LINE.match(line.text):
            yield Fault(
                line.number, Text("an array holds puzzles, not {value}", value=repr(token[1][:20]))
            )
            self._skip_json_from(line._replace(start=token.end()))
            return
        else:
            yield self._unclosed_array()
            self._lines.give_back(line)
            return
        if len(self._arrays) > MAX_DEPTH:
            yield Fault(line.number, TOO_DEEP)
            self._skip_json_from(line._replace(start=token.end()))
        else:
            self._lines.give_back(line._replace(start=token.end()))

    def _object(self, line: Line) -> Found | Fault:
        data = read_object(line, self._lines)
        if isinstance(data, Fault):
            return data
        try:
            return found_in(data, self._game, line.number)
        except PuzzleError as error:
            return Fault(line.number, error.text)

    def _unclosed_array(self) -> Fault:
        line, self._arrays = self._arrays[0], []
        return Fault(line, Text("the JSON array that begins here is cut off"))

    def _skip_json_from(self, first: Line) -> None:
        """Up to the next object or other text, so that one mistake is one fault."""
        self._arrays = []
        self._lines.give_back(first)
        for line in self._lines:
            if line is not first and not _JSON_LINE.match(line.text):
                self._lines.give_back(line)
                return
            if (start := line.text.find("{", line.start)) >= 0:
                self._lines.give_back(line._replace(start=start))
                return

    def _text(self, line: Line) -> Iterator[Found | Fault]:
        text = line.rest.strip()
        name = self._game or self._mentioned
        game = game_named(name) if name else None
        if not text.strip(",]"):
            self._in_answer = False
        elif not titles.is_comment(text) and (items := self._inline(line)) is not None:
            self._in_answer = self._after_board = False
            yield from items
        elif titles.is_solution_label(text) and self._after_board:
            self._in_answer = True
        elif headed := titles.game_headed(text):
            self._game, self._in_answer, self._after_board = headed, False, False
        elif self._in_answer and not titles.has_words(text):
            return
        elif game and boards.is_row(game, line.rest):
            if item := boards.read_board(game, line, self._lines):
                self._after_board = True
                yield item
        elif titles.is_ruler(text) or not boards.skip_stray_board(line, self._lines):
            self._in_answer = False
            self._mentioned = titles.game_mentioned(text) or self._mentioned
        elif game:
            yield Fault(
                line.number,
                Text(
                    "this board is not drawn as {game} is; write its game's name above it",
                    game=game.said_title,
                ),
            )
        else:
            yield Fault(
                line.number,
                Text("this board does not name its game; write its game's name above it"),
            )

    def _inline(self, line: Line) -> list[Found | Fault] | None:
        """What a line holds if it has IDs, addresses or JSON in it, even after a label."""
        opening = _OBJECT_START.search(line.text, line.start)
        before = line.text[line.start : opening.start() if opening else None]
        if _JSON_PIECE.search(before):
            self._skip_json_from(line._replace(start=len(line.text)))
            return [
                Fault(
                    line.number,
                    Text('this is part of a JSON object with no "{brace}" before it', brace="{"),
                )
            ]
        if opening:
            self._lines.give_back(line._replace(start=opening.start()))
            return []
        if saved := read_saved_file(line, self._lines):
            return [saved]
        items = read_unwrapped(line, self._lines)
        if not items and is_remnant(line.rest):
            return [
                Fault(line.number, Text("this looks like an ID or an address with a broken start"))
            ]
        return items or None
