"""The shapes in which a race and its racers are sent."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from samegrid.domain.charts.game_json import PuzzleJson
from samegrid.domain.play.serializers import (
    BriefAttemptJson,
    ResultJson,
)
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.races.admission import Barrier
from samegrid.domain.races.models import (
    EndReason,
    Kind,
    Mode,
    State,
    UnratedReason,
)
from samegrid.domain.races.series import SeriesJson
from samegrid_games.history import History

RacerStatus = Literal["present", "away", "finished", "resigned"]


class RatingChangeJson(TypedDict):
    before: int
    after: int


class RacerJson(PlayerJson):
    pacer: int | None
    """The level of a computer rival. Null for a person."""
    status: RacerStatus
    ready: bool
    """In a lobby. A pacer always is."""
    practice_reason: str | None
    attempt: str | None
    removed: bool
    removable: bool
    """Whether the host may remove them now."""
    name_hidden: bool
    rating: RatingChangeJson | None
    """Filled in by `ratings`."""
    rank: int | None
    rank_so_far: int | None
    """The rank if the race ended now."""
    result: ResultJson | None


class RematchJson(TypedDict):
    players: list[PlayerJson]
    """Those who have taken the offer, while it is open."""
    host_came: bool
    open: bool


class RoomJson(TypedDict):
    code: str
    url: str
    keeping: bool
    """Whether the viewer is its keeper."""


class RaceJson(TypedDict):
    code: str
    kind: Kind
    url: str
    game: str
    size: int
    difficulty: str | None
    """The setting. A chart says which grade it has."""
    goal: str
    mode: Mode
    time_limit_s: int
    seed: int | None
    custom: bool
    chart: str | None
    rated: bool
    unrated_reason: UnratedReason | None
    state: State
    version: int
    host: PlayerJson
    """In a race of a kind that has no host, the first racer."""
    hosting: bool
    """Whether the viewer has a host's powers."""
    host_races: bool
    room_for_a_pacer: bool
    """Whether a host may add one."""
    locked: bool
    show_boards: bool
    series: SeriesJson
    least_first_to: int
    """The shortest series that the host may still choose."""
    barrier: Barrier | None
    """What keeps the viewer from a seat in a host's lobby. "removed" holds after the start too."""
    may_rematch: bool
    """Whether the rematch, made or not, is open to the viewer."""
    removed: bool
    """Whether the host has removed the viewer."""
    removed_players: list[PlayerJson]
    """For the host alone."""
    removal_unrates: bool
    puzzle: NotRequired[PuzzleJson]
    """On the socket, for a spectator who is shown the boards."""
    server_now: int
    starts_at: int | None
    ends_at: int | None
    closes_at: int | None
    """When it ends unless an absent racer returns."""
    end_reason: EndReason | None
    next: str | None
    rematch: RematchJson | None
    room: RoomJson | None
    players: list[RacerJson]
    my_attempt: BriefAttemptJson | None


class Position(TypedDict):
    """Where a racer has got to. `board` is only for those who have finished."""

    player: str
    seq: int
    filled: int
    total: int
    mask: str | None
    score: int
    board: list[Any]


def position_of(player_id: str, seq: int, history: History) -> Position:
    progress = history.progress
    return {
        "player": player_id,
        "seq": seq,
        "filled": progress.filled,
        "total": progress.total,
        "mask": progress.mask,
        "score": history.score,
        "board": history.write_board(),
    }
