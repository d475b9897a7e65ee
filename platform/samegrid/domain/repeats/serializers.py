from typing_extensions import TypedDict

from samegrid.domain.clubs.models import Club
from samegrid.domain.repeats.models import Repeat


class RepeatJson(TypedDict):
    id: str
    name: str
    weekday: int
    """Monday is 1."""
    time: str
    """Such as "15:30", on the clocks of `zone`."""
    zone: str
    lapsed: bool
    """Nobody has played for some weeks, so it makes no more until it is resumed."""
    tournament: str
    """The code of its latest."""


def repeat_json(repeat: Repeat) -> RepeatJson:
    return {
        "id": repeat.id,
        "name": repeat.latest.shown_name,
        "weekday": repeat.weekday,
        "time": repeat.time.isoformat("minutes"),
        "zone": repeat.zone,
        "lapsed": repeat.has_lapsed,
        "tournament": repeat.latest_id,
    }


def repeats_json(club: Club) -> list[RepeatJson]:
    return [repeat_json(repeat) for repeat in club.repeats.select_related("latest")]
