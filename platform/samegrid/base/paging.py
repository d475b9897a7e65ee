"""Lists that are read a page at a time."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from typing_extensions import TypedDict

T = TypeVar("T")


class PagesJson(TypedDict):
    number: int
    last: int


def paged(items: Sequence[T], number: int, size: int) -> tuple[Sequence[T], PagesJson]:
    """The nearest page that there is, since a list can shrink while it is being read."""
    last = max(1, ceil(len(items) / size))
    number = min(max(number, 1), last)
    return items[(number - 1) * size : number * size], {"number": number, "last": last}
