"""How a finished race went. It tells no more than a spectator saw."""

from typing_extensions import TypedDict

from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.play.timeline import curve_of
from samegrid.domain.races.models import Race, State

_LEADERS = 5


class PlotStepJson(TypedDict):
    at_ms: int
    share: float
    """How much of the board was filled from then on, from 0 to 1."""


class RacerLineJson(TypedDict):
    player: str
    steps: list[PlotStepJson]


class RacePlotJson(TypedDict):
    lines: list[RacerLineJson]
    """The leaders' and the viewer's, in order of rank."""


def race_plot_json(race: Race, viewer_id: str) -> RacePlotJson:
    if race.state != State.FINISHED:
        raise WrongState(Text("This race is not over yet."))
    placed = race.entries.filter(rank__isnull=False).select_related("attempt")
    return {
        "lines": [
            {
                "player": entry.player_id,
                "steps": [
                    {"at_ms": at_ms, "share": share} for at_ms, share in curve_of(entry.attempt)
                ],
            }
            for index, entry in enumerate(placed.order_by("rank", "id"))
            if entry.attempt and (index < _LEADERS or entry.player_id == viewer_id)
        ]
    }
