"""Breaks a paragraph into lines: at spaces, and between the characters of Japanese."""

import re
from collections.abc import Callable

_WIDE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_OPENING = "「『（【〈《("
_NEVER_FIRST = "、。，．・：；？！」』）】〉》ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々).,"
_UNBROKEN = re.compile(
    f"[{_OPENING}]*(?:[{_WIDE}]|(?:\u2068[^\u2069]*\u2069|[^ {_WIDE}])+)[{_NEVER_FIRST}]* *"
)


def words_of(text: str) -> list[str]:
    """What no line's end may part, each with the spaces after it."""
    return _UNBROKEN.findall(text)


def wrapped(text: str, fits: Callable[[str], bool]) -> list[str]:
    """A word that does not fit has a line to itself."""
    lines: list[str] = []
    for word in words_of(text):
        if lines and fits((lines[-1] + word).rstrip(" ")):
            lines[-1] += word
        else:
            lines.append(word)
    return [line.rstrip(" ") for line in lines]
