"""Help with a puzzle, which turns the player's open attempts on it into practice."""

from django.db import transaction
from django.db.models import Q

from samegrid.base import clock
from samegrid.base.errors import BadInput, WrongState
from samegrid.base.saying import Text
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.sightings import record_reveal
from samegrid.domain.play.actions.opening import demote
from samegrid.domain.play.contests import Ask, require_no_contest
from samegrid.domain.play.histories import history_of
from samegrid.domain.play.models import Attempt, AttemptQuerySet, PracticeReason
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.shelter import require_allowed
from samegrid_games.game import Cell, Json, Solution


def accept_help(player_id: str, fingerprint: str) -> None:
    """Help on one puzzle is help on all its twins. It is refused while one is being raced."""
    _assist(player_id, Q(chart__fingerprint=fingerprint))


def is_racing(player_id: str, chart: Chart) -> bool:
    """Whether the player is in a race that help with this chart could give away."""
    return _open(player_id, _given_away_by(chart)).filter(deadline__isnull=False).exists()


@transaction.atomic
def reveal(attempt: Attempt) -> Solution:
    require_allowed(attempt.player, "reveal")
    require_no_contest(Ask.of_chart(attempt.player_id, attempt.chart))
    assist_with(attempt)
    record_reveal(attempt.chart, [attempt.player_id])
    solution: Solution = attempt.chart.solutions[attempt.goal]
    return solution


def fill_one_cell(attempt: Attempt, selected: Cell | None) -> Json:
    """The move is not made here: the client plays it like any other."""
    require_allowed(attempt.player, "reveal")
    _require_open(attempt)
    if selected and not all(0 <= index < attempt.chart.size for index in selected):
        raise BadInput(Text("That cell is not on the board."))
    history = history_of(attempt)
    game = history.game
    move = game.fill(history.puzzle, history.board, attempt.chart.solutions[attempt.goal], selected)
    if move is None:
        raise BadInput(Text("There is no cell to fill in this puzzle."))
    require_no_contest(Ask.of_chart(attempt.player_id, attempt.chart))
    assist_with(attempt)
    return game.write_move(move)


def require_may_be_helped(attempt: Attempt) -> None:
    """Refuses at once, and with no lock, what `assist_with` would refuse after slow work."""
    _require_open(attempt)
    if is_racing(attempt.player_id, attempt.chart):
        raise _refusal_in_a_race()


def assist_with(attempt: Attempt) -> None:
    """Makes practice of every open attempt that help with this one gives away."""
    _assist(attempt.player_id, _given_away_by(attempt.chart))


def _require_open(attempt: Attempt) -> None:
    if attempt.finished or attempt.is_closed(clock.now()):
        raise WrongState(Text("This game is over."), "finished")


def _refusal_in_a_race() -> WrongState:
    return WrongState(Text("There is no help in a race until you finish or give up."), "racing")


def _given_away_by(chart: Chart) -> Q:
    """A supplied puzzle can be another with a clue added, which gives it a new fingerprint."""
    given_away = Q(chart__fingerprint=chart.fingerprint)
    if chart.recipe is None:
        may_be_a_copy = Q(chart__solutions=chart.solutions) | Q(deadline__isnull=False)
        given_away |= Q(may_be_a_copy, chart__game=chart.game)
    return given_away


def _open(player_id: str, given_away: Q) -> AttemptQuerySet:
    return Attempt.objects.open(clock.now()).filter(given_away, player_id=player_id)


@transaction.atomic
def _assist(player_id: str, given_away: Q) -> None:
    lock_active(player_id)
    attempts = _open(player_id, given_away)
    locked = attempts.select_for_update(no_key=True, of=["self"]).order_by("id")
    if any(attempt.deadline is not None for attempt in locked):
        raise _refusal_in_a_race()
    if any(attempt.ranked for attempt in locked):
        demote(attempts, PracticeReason.ASSISTED)
