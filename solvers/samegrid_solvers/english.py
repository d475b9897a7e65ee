"""Lists, plurals and capitals, for hints and messages."""

from collections.abc import Iterable


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *earlier, last = map(str, items)
    return f"{', '.join(earlier)} {joiner} {last}" if earlier else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
