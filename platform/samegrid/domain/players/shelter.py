"""What a teacher keeps a pupil from. Each noun refuses its own part."""

from collections.abc import Collection
from typing import Literal, get_args

from samegrid.base.errors import Forbidden
from samegrid.base.saying import Text
from samegrid.domain.players.models import Player

Activity = Literal["leaderboards", "quick_match", "sharing", "reveal"]
ACTIVITIES: tuple[Activity, ...] = get_args(Activity)

_REFUSALS: dict[Activity, Text] = {
    "leaderboards": Text("Your teacher has turned off public leaderboards for your class."),
    "quick_match": Text("Your teacher has turned off quick match for your class."),
    "sharing": Text("Your teacher has turned off sharing for your class."),
    "reveal": Text("Your teacher has turned off answers for your class. You can take a hint."),
}


def kept_from(player: Player) -> list[Activity]:
    return [each for each in ACTIVITIES if getattr(player, f"kept_from_{each}")]


def shelter_fields(activities: Collection[str]) -> dict[str, bool]:
    """The columns of a player who is kept from just these."""
    return {f"kept_from_{each}": each in activities for each in ACTIVITIES}


def require_allowed(player: Player, activity: Activity) -> None:
    if activity in kept_from(player):
        raise Forbidden(_REFUSALS[activity], "kept_by_teacher")


def refuse_pupil(player: Player, reason: Text) -> None:
    """For what no teacher can allow, since it would take the pupil out of their hands."""
    if player.is_pupil:
        raise Forbidden(reason, "pupil")
