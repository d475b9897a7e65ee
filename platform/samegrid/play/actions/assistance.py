"""Help with a puzzle, which turns the player's open attempts on it into practice."""

from django.db import transaction
from django.db.models import Q

from samegrid import clock, events
from samegrid.charts.actions import record_reveal
from samegrid.errors import BadInput, WrongState
from samegrid.play.actions.opening import lock_players
from samegrid.play.histories import history_of
from samegrid.play.models import Attempt, PracticeReason
from samegrid_games.game import Cell, Json, Solution


def accept_help(player_id: str, fingerprint: str) -> None:
    """Help on one puzzle is help on all its twins. It is refused while one is being raced."""
    _assist(player_id, Q(chart__fingerprint=fingerprint))


def _accept_answers(attempt: Attempt) -> None:
    """A supplied puzzle can be another with a clue added, which gives it a new fingerprint."""
    chart = attempt.chart
    given_away = Q(chart__fingerprint=chart.fingerprint)
    if chart.recipe is None:
        may_be_a_copy = Q(chart__solutions=chart.solutions) | Q(deadline__isnull=False)
        given_away |= Q(may_be_a_copy, chart__game=chart.game)
    _assist(attempt.player_id, given_away)


@transaction.atomic
def _assist(player_id: str, given_away: Q) -> None:
    lock_players([player_id])
    attempts = list(
        Attempt.objects.open(clock.now())
        .filter(given_away, player_id=player_id)
        .select_for_update(no_key=True, of=["self"])
        .order_by("id")
    )
    if any(attempt.deadline is not None for attempt in attempts):
        raise WrongState("There is no help in a race until you finish or give up.", "racing")
    for attempt in attempts:
        if attempt.ranked:
            attempt.practice_reason = PracticeReason.ASSISTED
            attempt.save(update_fields=["practice_reason"])
            events.announce_change(events.attempt_topic(attempt.id))


@transaction.atomic
def reveal(attempt: Attempt) -> Solution:
    _accept_answers(attempt)
    record_reveal(attempt.chart, [attempt.player_id])
    solution: Solution = attempt.chart.solutions[attempt.goal]
    return solution


def fill_one_cell(attempt: Attempt, selected: Cell | None) -> Json:
    """The move is not made here: the client plays it like any other."""
    if attempt.finished or attempt.is_closed(clock.now()):
        raise WrongState("This attempt is over.", "finished")
    if selected and not all(0 <= index < attempt.chart.size for index in selected):
        raise BadInput("That cell is not on the board.")
    history = history_of(attempt)
    game = history.game
    move = game.fill(history.puzzle, history.board, attempt.chart.solutions[attempt.goal], selected)
    if move is None:
        raise BadInput(f"There is no cell to fill in this {game.title} chart.")
    _accept_answers(attempt)
    return game.write_move(move)
