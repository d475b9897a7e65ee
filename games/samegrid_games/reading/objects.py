"""One JSON object from among other text, and where to go on from if it is broken."""

import json
import re
from typing import Any

from samegrid_games.errors import PuzzleError
from samegrid_games.fields import quote
from samegrid_games.game import Json
from samegrid_games.reading.found import Fault
from samegrid_games.reading.lines import Line, Lines
from samegrid_games.texts import Text

MAX_OBJECT = 1_000_000
"""In characters."""
MAX_DEPTH = 32
TOO_DEEP = Text("the JSON is nested too deeply")

STRING = r'"(?:[^"\\\n]|\\.)*+"?'
JSON_LINE = r'[^\S\n]*+(?:["“\[\]{},]|(?:[-−\d,\]}]|null|[^\S\n])*+$)'
"""A line that could be part of a pretty-printed object."""

_BRACES = re.compile(STRING + "|[{}]")
_FIRST_KEY = re.compile(r'\{\s*("\w+")')
_OTHER_TEXT = re.compile(rf"\n(?!{JSON_LINE})", re.MULTILINE)
_TYPOGRAPHY = re.compile(STRING + r"|[“”−–]|[^\S\n]")
_LAST_COMMA = re.compile(STRING + r"|(?<![\[{,]),(?=\s*+[\]}])")
_PLAIN = {"“": '"', "”": '"', "−": "-", "–": "-"}


def read_object(first: Line, lines: Lines) -> Json | Fault:
    """The object that opens at `first.start`. What follows it goes back to `lines`."""
    held, length, depth = _gather(first, lines)
    text = "\n".join(line.text[line.start : line.start + length] for line in held)[:length]
    result = _parse(text, first.number)
    if isinstance(result, Fault):
        text = text[: _end_of_broken(text, first.start, closed=depth == 0)]
        result = _parse(text, first.number)
        if len(text) == length and (depth > MAX_DEPTH or length > MAX_OBJECT):
            too_long = Text("the JSON object is over {most} characters long", most=MAX_OBJECT)
            return Fault(first.number, TOO_DEEP if depth > MAX_DEPTH else too_long)
    last, *unread = held[text.count("\n") :]
    used = len(text.rpartition("\n")[2])
    lines.give_back(last._replace(start=last.start + used), *unread)
    return result


def _gather(line: Line, lines: Lines) -> tuple[list[Line], int, int]:
    """Lines up to the closing brace or a limit, the length so far, and the braces still open."""
    held, length, depth = [], 0, 0
    while True:
        held.append(line)
        for token in _BRACES.finditer(line.text, line.start, line.start + MAX_OBJECT):
            depth += {"{": 1, "}": -1}.get(token[0], 0)
            if not 0 < depth <= MAX_DEPTH:
                return held, length + token.end() - line.start, depth
        length += min(len(line.text) - line.start, MAX_OBJECT + 1)
        if length > MAX_OBJECT or (following := next(lines, None)) is None:
            return held, length, depth
        line, length = following, length + 1


def _end_of_broken(text: str, column: int, *, closed: bool) -> int:
    """Where the next thing begins: an object that opens alike, or else a line of its own."""
    starts = []
    if key := _FIRST_KEY.match(text):
        starts.append(re.compile(rf"(?<!:)(?<!: )\{{\s*{key[1]}"))
    if not closed:
        starts += [_OTHER_TEXT, re.compile(rf"\n[^\S\n]{{0,{min(column, 80)}}}\{{")]
    found = (start.search(text, 1) for start in starts)
    return min((match.start() for match in found if match), default=len(text))


def _parse(text: str, number: int) -> Json | Fault:
    if not text.isascii():
        text = _TYPOGRAPHY.sub(_plain, text)
    text = _LAST_COMMA.sub(lambda token: token[0].removeprefix(","), text)
    try:
        data: Json = json.loads(
            text, object_pairs_hook=_distinct, parse_float=_number, strict=False
        )
    except json.JSONDecodeError as error:
        found = text[error.pos :].strip()
        if not found or error.msg.startswith("Unterminated"):
            return Fault(number, Text("the JSON object is cut off"))
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        near = found.partition("\n")[0][:20]
        return Fault(
            number + error.lineno - 1,
            Text("broken JSON: {cause} at {near}", cause=cause, near=repr(near)),
        )
    except PuzzleError as error:
        return Fault(number, error.text)
    except RecursionError:
        return Fault(number, TOO_DEEP)
    except ValueError:
        return Fault(number, Text("a number in the JSON has too many digits"))
    return data


def _plain(token: re.Match[str]) -> str:
    """Outside strings, what a word processor put in place of JSON's own characters."""
    return " " if token[0].isspace() else _PLAIN.get(token[0], token[0])


def _number(text: str) -> float:
    """Some programs write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _distinct(pairs: list[tuple[str, Any]]) -> Json:
    """Keys are read whatever their case: an unknown key is ignored, and its clues with it."""
    data: Json = {}
    for key, value in pairs:
        kept = data.setdefault(key.strip().lower(), value)
        if kept is not value and kept != value:
            raise PuzzleError(
                Text("the key {key} comes twice, with different values", key=quote(key))
            )
    return data
