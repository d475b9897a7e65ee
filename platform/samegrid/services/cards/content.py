"""All that a card shows, in one language. Drawing sees nothing else, so gives nothing else away."""

from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from typing import TypeAlias

from samegrid.base.languages.choosing import spoken
from samegrid.domain.challenges.winning import Measure

DESIGN = 7
"""Raise it when the drawing changes, so that cached cards are drawn again."""

MOST_CURVES = 3

Curve: TypeAlias = tuple[tuple[int, float], ...]
"""Milliseconds from the start, and the share of the board that was filled from then on."""


@dataclass(frozen=True)
class Heading:
    game: str
    caption: str
    grade: str = ""


@dataclass(frozen=True)
class Emblem:
    path: str
    """Of its shape, in a box of 24 by 24."""
    colour: str


@dataclass(frozen=True)
class Result:
    name: str
    score: int
    time_ms: int
    curve: Curve
    undone: int = 0
    emblem: Emblem | None = None


@dataclass(frozen=True)
class ResultCard:
    heading: Heading
    result: Result
    by: Measure = "time"


@dataclass(frozen=True)
class ReplyCard:
    heading: Heading
    result: Result
    target: Result | int
    """A verified result, or a claimed score."""
    by: Measure = "time"
    """That of the challenge that was answered, if it is verified."""


@dataclass(frozen=True)
class PuzzleCard:
    heading: Heading
    sender: str
    emblem: Emblem | None = None


@dataclass(frozen=True)
class ClaimCard:
    heading: Heading
    score: int


@dataclass(frozen=True)
class InvitationCard:
    heading: Heading
    host: str
    code: str
    emblem: Emblem | None = None


@dataclass(frozen=True)
class Standing:
    rank: int
    name: str
    score: int | None
    time_ms: int | None
    note: str
    curve: Curve = ()
    """Only in a race small enough to leave room for it."""
    emblem: Emblem | None = None


@dataclass(frozen=True)
class StandingsCard:
    heading: Heading
    by_score: bool
    standings: tuple[Standing, ...]


@dataclass(frozen=True)
class DayLine:
    game: str
    title: str
    words: str
    """The time, or why there is none."""
    solved: bool
    points: int


@dataclass(frozen=True)
class DayCard:
    name: str
    day: date
    number: int
    lines: tuple[DayLine, ...]
    streak: int
    emblem: Emblem | None = None

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)


@dataclass(frozen=True)
class PointsLine:
    rank: int
    name: str
    points: int
    emblem: Emblem | None = None


@dataclass(frozen=True)
class WeekCard:
    name: str
    first_day: date
    last_day: date
    lines: tuple[PointsLine, ...]
    others: int
    """How many more have points."""


@dataclass(frozen=True)
class TournamentCard:
    name: str
    code: str
    caption: str
    is_rush: bool
    lines: tuple[PointsLine, ...] | None = None
    """None until it is over."""
    players: int = 0


Card: TypeAlias = (
    DayCard
    | TournamentCard
    | WeekCard
    | ResultCard
    | ReplyCard
    | PuzzleCard
    | ClaimCard
    | InvitationCard
    | StandingsCard
)


def digest_of(card: Card) -> str:
    """Of the card in the language that is being spoken, as that is translated just now."""
    return sha256(ascii((DESIGN, spoken().digest, card)).encode()).hexdigest()[:32]
