"""Starting a run, and making a challenge of one."""

from django.db import transaction

from samegrid.base import clock
from samegrid.base.errors import WrongState
from samegrid.base.ids import new_challenge_code
from samegrid.base.saying import Text
from samegrid.domain.charts.catalogue import checked_engine
from samegrid.domain.dailies import calendar
from samegrid.domain.players.locks import lock_active, lock_players
from samegrid.domain.players.models import Player
from samegrid.domain.players.shelter import require_allowed
from samegrid.domain.rushes import ladders
from samegrid.domain.rushes.models import ALL_GAMES, Ladder, Run
from samegrid.domain.rushes.queries import challenge_with_link, own_run, runs_under_way
from samegrid.domain.rushes.results import current_run
from samegrid.domain.tournaments.actions.solo import start_solo_rush

_CHALLENGE_SECRET_MS = 7 * clock.DAY_MS


def start_alone(player: Player, game: str | None, duration_s: int) -> Run:
    """Resumes a run of that kind, if the player has one under way."""
    name = ALL_GAMES if game is None else checked_engine(game).game.name
    alike = runs_under_way(player.id).filter(ladder__game=name, ladder__duration_s=duration_s)
    if run := alike.filter(ladder__day=None, answers=None).first():
        return run
    return _run_on(ladders.unused_ladder(name, duration_s), player)


def start_daily(player: Player) -> Run:
    return _run_on(ladders.daily_ladder(calendar.day_at(clock.now())), player)


@transaction.atomic
def take_challenge(player: Player, link: str) -> Run:
    require_allowed(player, "sharing")  # An answer shows its player to the sender.
    lock_players([player.id, challenge_with_link(link).player_id])
    sent = challenge_with_link(link)  # A deletion may have taken it since.
    return _run_on(sent.ladder, player, sent)


@transaction.atomic
def _run_on(ladder: Ladder, player: Player, answers: Run | None = None) -> Run:
    """The one that they have had, if any."""
    lock_active(player.id)
    if run := ladder.runs.filter(player=player).first():
        return run
    tournament = start_solo_rush(
        player,
        "Daily Rush" if ladder.day else "Rush",
        ladders.games_of(ladder.game),
        ladder.duration_s,
        [rung.chart for rung in ladder.rungs.select_related("chart")],
    )
    assert tournament.starts_at is not None
    assert tournament.ends_at is not None
    ladders.keep_ladder_secret(ladder, until=tournament.ends_at)
    return ladder.runs.create(
        tournament=tournament, player=player, started_at=tournament.starts_at, answers=answers
    )


def make_challenge(player: Player, code: str) -> Run:
    """A run has one link, however often it is asked for."""
    require_allowed(player, "sharing")
    run = current_run(own_run(player.id, code))
    if run.ladder.day:
        raise WrongState(Text("Everyone has the same daily Rush. Share its page instead."), "daily")
    if not run.over:
        raise WrongState(Text("This Rush is not over yet."))
    with transaction.atomic():
        lock_active(player.id)
        if Run.objects.filter(pk=run.pk, link=None).update(link=new_challenge_code()):
            ladders.keep_ladder_secret(run.ladder, until=clock.now() + _CHALLENGE_SECRET_MS)
    return own_run(player.id, code)
