"""What is to be said to a person, as data: an English pattern and its named values.

`str()` gives the English. The site words it in the reader's language, as docs/languages.md says.
"""

from collections.abc import Iterable
from typing import Any

CONTEXT_MARK = "::"
"""In "theme::Light", what precedes it tells two meanings of one pattern apart, and is not shown."""


class Text:
    """A value is a string, a whole number, another text, or a list of these."""

    def __init__(self, pattern: str, /, **values: Any) -> None:
        self.pattern = pattern
        self.values = values

    @property
    def english(self) -> str:
        return self.pattern.rpartition(CONTEXT_MARK)[2]

    def __str__(self) -> str:
        return self.english.format_map({name: _written(v) for name, v in self.values.items()})

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.pattern)


class Counted(Text):
    """A text whose form turns on the value `count`."""

    def __init__(self, one: str, other: str, count: int, /, **values: Any) -> None:
        super().__init__(one, count=count, **values)
        self.plural = other

    @property
    def english(self) -> str:
        return super().english if self.values["count"] == 1 else self.plural


class Verbatim(Text):
    """Never translated: it is worded already, or is for a programmer or an operator."""

    def __init__(self, words: str) -> None:
        super().__init__(words.replace("{", "{{").replace("}", "}}"))

    @property
    def english(self) -> str:
        return self.pattern


class AnyOf(list[Any]):
    """A list whose last item follows "or", where a plain list's follows "and"."""


def _written(value: object) -> str:
    if isinstance(value, list | tuple):
        return _listed(map(_written, value), "or" if isinstance(value, AnyOf) else "and")
    return f"{value:,}" if isinstance(value, int) else str(value)


def _listed(items: Iterable[str], joiner: str) -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last
