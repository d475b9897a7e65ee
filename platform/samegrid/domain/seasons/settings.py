"""A season's settings, as they are asked for and as they are stored."""

from contextlib import suppress
from datetime import date
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from samegrid.base.errors import BadInput, about_field
from samegrid.base.saying import Text
from samegrid.base.zones import checked_zone
from samegrid.domain.players.names import clean_name
from samegrid.domain.seasons.models import MAX_DAYS, MAX_TOURNAMENTS
from samegrid.domain.tournaments.models import MAX_NAME_LENGTH
from samegrid.domain.tournaments.settings import naming

_YEARS = range(2000, 3000)


class SeasonSettings(BaseModel):
    model_config = ConfigDict(strict=True)

    name: str
    first_day: str = Field(description="As YYYY-MM-DD.")
    last_day: str
    zone: str = Field("UTC", description="Whose midnights begin and end it.")
    best: int | None = Field(
        None, ge=1, le=MAX_TOURNAMENTS, description="With null, all of a player's results count."
    )


def checked_settings(asked: SeasonSettings) -> dict[str, Any]:
    with naming("name"):
        name = clean_name(asked.name, MAX_NAME_LENGTH)
    first, last = _day("first_day", asked.first_day), _day("last_day", asked.last_day)
    if last < first:
        raise BadInput(
            about_field("last_day", Text("The last day cannot be before the first day."))
        )
    if (last - first).days >= MAX_DAYS:
        raise BadInput(about_field("last_day", Text("A season can last up to a year.")))
    zone = checked_zone(asked.zone)
    return {"name": name, "first_day": first, "last_day": last, "zone": zone, "best": asked.best}


def _day(field: str, written: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(written)).year in _YEARS:
            return day
    raise BadInput(
        about_field(
            field,
            Text("Give a day from the year {year} on, as YYYY-MM-DD.", year=str(_YEARS.start)),
        )
    )
