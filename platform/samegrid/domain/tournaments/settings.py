"""An organiser's settings, as they are asked for and as they are stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from samegrid.base import clock
from samegrid.base.errors import BadInput, about_field, sentence
from samegrid.base.saying import Text, Verbatim
from samegrid.domain.charts.catalogue import checked_engine, usual_difficulty
from samegrid.domain.clubs.queries import members_club
from samegrid.domain.players.models import Player
from samegrid.domain.players.names import clean_name, name_key
from samegrid.domain.races.models import LONGEST_LIMIT_S, SHORTEST_LIMIT_S
from samegrid.domain.tournaments.models import MAX_NAME_LENGTH, Format
from samegrid.domain.tournaments.ready_sets import ReadySet, RoundPlan, ready_sets
from samegrid.domain.tournaments.usual_names import numbered_team, stored_title
from samegrid_games.fields import quote
from samegrid_games.registry import GAME_NAMES
from samegrid_solvers.chart import RecipeError, checked_difficulty, checked_size

MAX_ROUNDS = 20
MAX_TEAMS = 40
USUAL_BREAK_S = 20
_USUAL_DURATION_S = 180
_FURTHEST_START_MS = 366 * clock.DAY_MS
_SETTINGS_OF = {Format.ROUNDS: ("rounds", "ready_set"), Format.RUSH: ("games", "duration_s")}


class RoundSettings(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str
    size: int | None = None
    difficulty: str | None = None
    time_limit_s: int = Field(600, ge=SHORTEST_LIMIT_S, le=LONGEST_LIMIT_S)


class TournamentSettings(BaseModel):
    model_config = ConfigDict(strict=True)

    name: str
    format: Literal["rounds", "rush"]
    rounds: list[RoundSettings] | None = Field(None, min_length=1, max_length=MAX_ROUNDS)
    ready_set: str | None = Field(None, description="In place of `rounds`.")
    break_s: int | None = Field(
        USUAL_BREAK_S, ge=0, le=3600, description="With null, each round waits for the organiser."
    )
    games: list[str] | None = Field(None, min_length=1, description="All, if left out.")
    duration_s: int | None = Field(None, ge=10, le=1800)
    starts_at: int | None = None
    club: str | None = Field(None, description="The id of the club that alone may see and join it.")
    teams: list[str] | int | None = Field(None, description="Their names, or how many.")
    pick_teams: bool = Field(True, description="If false, everyone is dealt into a team.")
    organiser_plays: bool = True


@contextmanager
def naming(field: str) -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        raise BadInput(about_field(field, fault.text), fault.code) from None
    except RecipeError as fault:
        raise BadInput(about_field(field, sentence(fault))) from None


def checked_settings(
    organiser: Player, asked: TournamentSettings
) -> tuple[dict[str, Any], list[RoundPlan]]:
    """Values for a new tournament's row, and its rounds."""
    for format_, names in _SETTINGS_OF.items():
        for name in names:
            if format_ != asked.format and getattr(asked, name) is not None:
                raise BadInput(Verbatim(f'{name}: This is a setting of the format "{format_}".'))
    fields = asked.model_dump(include={"format", "organiser_plays", "pick_teams"})
    with naming("name"):
        fields["name"] = stored_title(clean_name(asked.name, MAX_NAME_LENGTH))
    with naming("teams"):
        fields["teams"] = _team_names(asked.teams)
    with naming("starts_at"):
        fields["scheduled_for"] = _start(asked.starts_at)
    if asked.club is not None:
        fields |= {"club": members_club(organiser, asked.club), "for_club": True}
    if Format(asked.format) == Format.RUSH:
        with naming("games"):
            fields["games"] = _games(asked.games)
        return fields | {"duration_s": asked.duration_s or _USUAL_DURATION_S}, []
    if asked.ready_set is None:
        return fields | {"break_s": asked.break_s}, _rounds(asked.rounds)
    with naming("ready_set"):
        ready = _ready_set(asked)
    break_s = asked.break_s if "break_s" in asked.model_fields_set else ready["break_s"]
    return fields | {"break_s": break_s}, ready["rounds"]


def _team_names(asked: list[str] | int | None) -> list[str]:
    if asked is None or asked == []:
        return []
    if not 2 <= (asked if isinstance(asked, int) else len(asked)) <= MAX_TEAMS:
        raise BadInput(Text("There can be 2 to {most} teams.", most=MAX_TEAMS))
    if isinstance(asked, int):
        return [str(numbered_team(number)) for number in range(1, asked + 1)]
    names = [clean_name(name) for name in asked]
    if len(set(map(name_key, names))) < len(names):
        raise BadInput(Text("Each team needs a name of its own."))
    return names


def _start(asked: int | None) -> int | None:
    if asked is not None and not 0 <= asked - clock.now() <= _FURTHEST_START_MS:
        raise BadInput(Text("The start must be in the coming year."))
    return asked


def _games(asked: list[str] | None) -> list[str]:
    games = [checked_engine(game).game.name for game in asked or GAME_NAMES]
    if len(set(games)) < len(games):
        raise BadInput(Text("Name each game once."))
    return games


def _ready_set(asked: TournamentSettings) -> ReadySet:
    if asked.rounds is not None:
        raise BadInput(Verbatim("Take a ready set or list the rounds, not both."))
    by_name = {ready["name"]: ready for ready in ready_sets()}
    if asked.ready_set not in by_name:
        raise BadInput(
            Verbatim(f"There is no {quote(asked.ready_set)}. The sets are {', '.join(by_name)}.")
        )
    return by_name[asked.ready_set]


def _rounds(asked: list[RoundSettings] | None) -> list[RoundPlan]:
    if asked is None:
        raise BadInput(about_field("rounds", Text("List the rounds, or take a ready set.")))
    return [_round(f"rounds[{index}]", each) for index, each in enumerate(asked)]


def _round(field: str, asked: RoundSettings) -> RoundPlan:
    with naming(f"{field}.game"):
        engine = checked_engine(asked.game)
    with naming(f"{field}.size"):
        size = checked_size(engine, asked.size)
    with naming(f"{field}.difficulty"):
        difficulty = checked_difficulty(engine, size, asked.difficulty)
    return {
        "game": engine.game.name,
        "size": size,
        "difficulty": difficulty or usual_difficulty(engine, size),
        "time_limit_s": asked.time_limit_s,
    }
