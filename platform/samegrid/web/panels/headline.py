"""What a result says first, and the button under it. In their words, {name} stands for a name."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from typing_extensions import TypedDict

NAME = "{name}"
"""Given as the value of `name`, it stays in the words, for the page to draw the name there."""


class _Labelled(TypedDict):
    label: str


class OpenButtonJson(_Labelled):
    does: Literal["open"]
    request: dict[str, Any]
    """The body of `POST attempts`."""


class VisitButtonJson(_Labelled):
    does: Literal["visit"]
    url: str


class ShareButtonJson(_Labelled):
    """Shares this finish as a challenge."""

    does: Literal["share"]


MainButtonJson: TypeAlias = OpenButtonJson | VisitButtonJson | ShareButtonJson


@dataclass(frozen=True)
class Headline:
    title: str = ""
    """Empty if there is only a button to offer."""
    detail: str = ""
    name: str | None = None
    celebrates: bool = False
    main: MainButtonJson | None = None


class NamedWordsJson(TypedDict):
    text: str
    name: str | None


class HeadlineJson(TypedDict):
    title: NamedWordsJson
    detail: NamedWordsJson
    celebrates: bool
    also: list[NamedWordsJson]
    """The rest of the good news."""
    main: MainButtonJson | None
    main_name: str | None
