from ninja import Router, Status
from typing_extensions import TypedDict

from samegrid.base.errors import BadInput
from samegrid.base.saying import Verbatim
from samegrid.domain.charts.catalogue import checked_engine, checked_goal
from samegrid.domain.charts.game_json import MoveJson
from samegrid.domain.clubs.attempts import AttemptJson, attempt_json
from samegrid.domain.hints import actions as hints
from samegrid.domain.hints.serializers import HintJson
from samegrid.domain.play.actions import assistance, opening, pausing
from samegrid.domain.play.actions.supplying import VerdictJson, judge_supplied
from samegrid.domain.play.atlas_progress import AtlasChartJson, atlas_progress
from samegrid.domain.play.queries import finished_attempt, open_attempts, own_attempt
from samegrid.domain.play.serializers import (
    OpenAttemptJson,
    open_attempt_json,
)
from samegrid.domain.play.starts import Start, start_on
from samegrid.web.api.authentication import PlayerRequest
from samegrid.web.api.bodies import Body, Done, PuzzleToSolve, answers
from samegrid.web.api.sources import SOURCES, AttemptRequest
from samegrid.web.limits import table
from samegrid.web.limits.decorators import if_body_has, limit_route
from samegrid_games.game import Solution

router = Router(tags=["attempts"])

_LISTED_ATTEMPTS = 100


class OpenAttempts(TypedDict):
    attempts: list[OpenAttemptJson]


class StartedAttemptJson(AttemptJson):
    ran_out: bool
    """A new chart was asked for, and the caller has met all that could be found."""


class Outlook(TypedDict):
    start: Start


class Selection(Body):
    row: int | None = None
    col: int | None = None


class Dismissal(Body):
    dismissed: bool = True


class Fill(TypedDict):
    move: MoveJson


class Revealed(TypedDict):
    solution: Solution


class Atlas(TypedDict):
    charts: list[AtlasChartJson]


@router.post("attempts", response=answers(StartedAttemptJson, 201))
@limit_route(
    table.ATTEMPTS, if_body_has("puzzle", table.IMPORTS), if_body_has("lesson", table.LESSONS)
)
def start_attempt(request: PlayerRequest, body: AttemptRequest) -> Status[StartedAttemptJson]:  # type: ignore[valid-type]
    """Starts the clock, or resumes the caller's open attempt on the same chart."""
    attempt, ran_out = SOURCES.open(request.auth, body)
    return Status(201, {**attempt_json(attempt), "ran_out": ran_out})


@router.get("attempts", response=answers(OpenAttempts))
def list_open_attempts(request: PlayerRequest) -> OpenAttempts:
    """The caller's latest unfinished attempts outside races, newest first."""
    latest = open_attempts(request.auth)[:_LISTED_ATTEMPTS]
    return {"attempts": [open_attempt_json(attempt) for attempt in latest]}


@router.get("attempts/{attempt_id}", response=answers(AttemptJson))
def read_attempt(request: PlayerRequest, attempt_id: str) -> AttemptJson:
    return attempt_json(own_attempt(request.auth.id, attempt_id))


@router.post("attempts/{attempt_id}/dismiss", response=answers(Done))
def dismiss_attempt(request: PlayerRequest, attempt_id: str, body: Dismissal = Dismissal()) -> Done:  # noqa: B008
    """Takes it off the list of unfinished attempts, or puts it back. It stays open."""
    opening.dismiss(own_attempt(request.auth.id, attempt_id), dismissed=body.dismissed)
    return {}


@router.get("attempts/{attempt_id}/outlook", response=answers(Outlook))
def read_outlook(request: PlayerRequest, attempt_id: str) -> Outlook:
    """What starting the puzzle of anyone's finish would do for the caller. It starts nothing."""
    finish = finished_attempt(attempt_id)
    return {"start": start_on(request.auth, finish.chart, finish.goal)}


@router.post("attempts/{attempt_id}/pause", response=answers(AttemptJson))
def pause_attempt(request: PlayerRequest, attempt_id: str) -> AttemptJson:
    """Stops the clock. A ranked attempt becomes practice."""
    return attempt_json(pausing.pause(own_attempt(request.auth.id, attempt_id).id))


@router.post("attempts/{attempt_id}/resume", response=answers(AttemptJson))
def resume_attempt(request: PlayerRequest, attempt_id: str) -> AttemptJson:
    """Starts a paused clock again."""
    return attempt_json(pausing.resume(own_attempt(request.auth.id, attempt_id).id))


@router.post("attempts/{attempt_id}/fill", response=answers(Fill))
@limit_route(table.HINTS)
def fill_one_cell(request: PlayerRequest, attempt_id: str, body: Selection = Selection()) -> Fill:  # noqa: B008
    """A right digit, as a move for the client to play. The attempt becomes assisted."""
    if (body.row is None) != (body.col is None):
        raise BadInput(Verbatim("Name the selected cell by both its row and its col."))
    selected = None if body.row is None or body.col is None else (body.row, body.col)
    return {"move": assistance.fill_one_cell(own_attempt(request.auth.id, attempt_id), selected)}


@router.post("attempts/{attempt_id}/hint", response=answers(HintJson))
@limit_route(table.HINTS)
def give_hint(request: PlayerRequest, attempt_id: str) -> HintJson:
    """The easiest next move and its reasons. The attempt becomes assisted."""
    return hints.give_hint(own_attempt(request.auth.id, attempt_id))


@router.post("attempts/{attempt_id}/reveal", response=answers(Revealed))
def reveal_solution(request: PlayerRequest, attempt_id: str) -> Revealed:
    """An unfinished attempt becomes assisted."""
    return {"solution": assistance.reveal(own_attempt(request.auth.id, attempt_id))}


@router.post("solve", response=answers(VerdictJson))
@limit_route(table.IMPORTS)
def judge_puzzle(request: PlayerRequest, body: PuzzleToSolve) -> VerdictJson:
    """The verdict on a puzzle, without its solution. It counts as help with that puzzle."""
    return judge_supplied(request.auth, body.puzzle, body.game)


@router.get("atlas/{game}", response=answers(Atlas))
def read_atlas(request: PlayerRequest, game: str, goal: str | None = None) -> Atlas:
    rules = checked_engine(game).game
    return {"charts": atlas_progress(request.auth, rules.name, checked_goal(rules, goal))}
