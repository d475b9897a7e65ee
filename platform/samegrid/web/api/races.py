from ninja import Router, Status
from pydantic import Field

from samegrid.domain.charts.catalogue import checked_engine
from samegrid.domain.levels.queries import level_of, race_grade
from samegrid.domain.races.actions import computer, current_race, hosting, moderating, rooms, seats
from samegrid.domain.races.actions.rematch import join, rematch
from samegrid.domain.races.models import Race
from samegrid.domain.races.plot import RacePlotJson, race_plot_json
from samegrid.domain.races.serializers import RaceJson
from samegrid.domain.races.settings import RaceSettings
from samegrid.domain.ratings.serializers import rated_snapshot
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, Done, answers
from samegrid.web.limits import guessing, table
from samegrid.web.limits.decorators import if_body_has, limit_route
from samegrid.web.links import site_url
from samegrid_solvers.chart import checked_size
from samegrid_solvers.human.skill import LEVELS

router = Router(tags=["races"])


class Racer(Body):
    player: str


class NameToHide(Racer):
    hidden: bool = True


class Readiness(Body):
    ready: bool = True


class Pacer(Body):
    level: int = Field(ge=LEVELS[0], le=LEVELS[-1])


class ComputerRace(Body):
    game: str
    size: int | None = None
    level: bool = Field(
        False, description="At the caller's level, or its grade if a size is given."
    )


def _shown(request: PlayerRequest, race: Race) -> RaceJson:
    snapshot = rated_snapshot(race)
    if (entry := snapshot.entries.get(request.auth.id)) and entry.unaware and snapshot.chart:
        seats.note_aware(request.auth.id, race.code)  # The answer holds the puzzle.
    return snapshot.seen_by(request.auth.id, site_url(request))


@router.post("races", response=answers(RaceJson, 201))
@limit_route(table.RACES, if_body_has("puzzle", table.IMPORTS))
def create_race(request: PlayerRequest, body: RaceSettings) -> Status[RaceJson]:
    """The caller is the host, and has a seat unless `host_races` is false."""
    return Status(201, _shown(request, hosting.create_race(request.auth, body)))


@router.post("computer-races", response=answers(RaceJson, 201))
@limit_route(table.RACES)
def race_the_computer(request: PlayerRequest, body: ComputerRace) -> Status[RaceJson]:
    """Against three pacers near the caller's level. The countdown has begun."""
    engine = checked_engine(body.game)
    player, game = request.auth, engine.game.name
    own_size = level_of(player, game).size if body.level else None
    size = checked_size(engine, own_size if body.size is None else body.size)
    difficulty = race_grade((player,), game, size) if body.level else None
    return Status(201, _shown(request, computer.race_the_computer(player, game, size, difficulty)))


@router.get("races/{code}", response=answers(RaceJson))
@limit_route(guessing.race_code)
def read_race(request: PlayerRequest, code: str) -> RaceJson:
    return _shown(request, current_race(code))


@router.patch("races/{code}", response=answers(RaceJson))
@limit_route(guessing.race_code, table.ATTEMPTS, if_body_has("puzzle", table.IMPORTS))
def change_race(request: PlayerRequest, code: str, body: RaceSettings) -> RaceJson:
    """For the host, in the lobby. Settings that are left out stay as they are."""
    return _shown(request, hosting.change_settings(request.auth, code, body))


@router.post("races/{code}/join", response=answers(RaceJson))
@limit_route(guessing.race_code)
def join_race(request: PlayerRequest, code: str) -> RaceJson:
    return _shown(request, join(request.auth, code))


@router.post("races/{code}/ready", response=answers(RaceJson))
@limit_route(guessing.race_code)
def say_ready(request: PlayerRequest, code: str, body: Readiness) -> RaceJson:
    """For a racer, in the lobby. It tells the host, and holds nothing up."""
    return _shown(request, seats.set_ready(request.auth, code, ready=body.ready))


@router.post("races/{code}/leave", response=answers(RaceJson))
@limit_route(guessing.race_code)
def leave_race(request: PlayerRequest, code: str) -> RaceJson:
    return _shown(request, seats.leave(request.auth, code))


@router.post("races/{code}/pacers", response=answers(RaceJson))
@limit_route(guessing.race_code, table.ATTEMPTS)
def add_pacer(request: PlayerRequest, code: str, body: Pacer) -> RaceJson:
    """For the host, in the lobby. `remove` takes one out again."""
    return _shown(request, hosting.add_pacer(request.auth, code, body.level))


@router.post("races/{code}/start", response=answers(RaceJson))
@limit_route(guessing.race_code)
def start_race(request: PlayerRequest, code: str) -> RaceJson:
    """For the host. The countdown begins."""
    return _shown(request, hosting.start(request.auth, code))


@router.post("races/{code}/end", response=answers(RaceJson))
@limit_route(guessing.race_code)
def end_race(request: PlayerRequest, code: str) -> RaceJson:
    """For the host, once only absent racers are still solving."""
    return _shown(request, hosting.end(request.auth, code))


@router.post("races/{code}/resign", response=answers(RaceJson))
@limit_route(guessing.race_code)
def resign_race(request: PlayerRequest, code: str) -> RaceJson:
    return _shown(request, seats.resign(request.auth, code))


@router.post("races/{code}/rematch", response=answers(RaceJson))
@limit_route(guessing.race_code, table.RACES)
def call_rematch(request: PlayerRequest, code: str) -> RaceJson:
    """Seats the caller alone in the new race, which is the same one for everyone who asks."""
    return _shown(request, rematch(request.auth, code))


@router.post("races/{code}/remove", response=answers(RaceJson))
@limit_route(guessing.race_code)
def remove_racer(request: PlayerRequest, code: str, body: Racer) -> RaceJson:
    """For the host."""
    return _shown(request, moderating.remove(request.auth, code, body.player))


@router.post("races/{code}/readmit", response=answers(RaceJson))
@limit_route(guessing.race_code)
def readmit_racer(request: PlayerRequest, code: str, body: Racer) -> RaceJson:
    """For the host."""
    return _shown(request, moderating.readmit(request.auth, code, body.player))


@router.post("races/{code}/hide-name", response=answers(RaceJson))
@limit_route(guessing.race_code)
def hide_racers_name(request: PlayerRequest, code: str, body: NameToHide) -> RaceJson:
    """For the host."""
    return _shown(
        request, moderating.hide_name(request.auth, code, body.player, hidden=body.hidden)
    )


@router.get("races/{code}/plot", response=answers(RacePlotJson))
@limit_route(guessing.race_code, table.REPLAYS)
def read_plot(request: PlayerRequest, code: str) -> RacePlotJson:
    """Of a finished race. It does not make the chart `seen`."""
    return race_plot_json(current_race(code), request.auth.id)


@router.post("races/{code}/room", response=answers(RaceJson))
@limit_route(guessing.race_code)
def keep_room(request: PlayerRequest, code: str) -> RaceJson:
    """For the host. Gives the race a lasting `room`, unless it has one."""
    return _shown(request, rooms.keep_room(request.auth, code))


@router.post("rooms/{code}/enter", response=answers(RaceJson))
@limit_route(guessing.race_code, table.RACES)
def enter_room(request: PlayerRequest, code: str) -> RaceJson:
    """The room's race, with a seat if one is to be had. If none is on, it opens a lobby."""
    return _shown(request, rooms.enter(request.auth, code))


@router.delete("rooms/{code}", response=answers(Done))
@limit_route(guessing.race_code)
def close_room(request: PlayerRequest, code: str) -> Done:
    """For its keeper."""
    rooms.close_room(request.auth, code)
    return {}
