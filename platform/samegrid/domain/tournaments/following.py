"""Past tournaments keep their tables, so a place in one may stay with a retired player."""

from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid.domain.tournaments.actions import climbing, joining, organising
from samegrid.domain.tournaments.actions.course import announce_correction, end_early, save_change
from samegrid.domain.tournaments.locks import lock_tournaments_of
from samegrid.domain.tournaments.models import (
    Participant,
    Stage,
    Standing,
    Step,
    Tournament,
)
from samegrid.domain.tournaments.settings import USUAL_BREAK_S
from samegrid_games.game import Json


def _merge(guest: Player, account: Player) -> None:
    for tournament in lock_tournaments_of([guest.id]):
        if tournament.organiser_id == guest.id:
            tournament.organiser = account
        if guests := tournament.participants.filter(player=guest).first():
            _merge_place(guests, tournament.participants.filter(player=account).first(), account)
        save_change(tournament, urgent=False)
        announce_correction(tournament)


def _merge_place(guests: Participant, accounts: Participant | None, account: Player) -> None:
    """A round that both ran, or a Rush that both joined, stays the guest's under a place of its
    own. Any other round has followed its seat to the account."""
    tournament = guests.tournament
    if accounts is None:
        tournament.attempts.filter(player=guests.player).update(player=account)
        guests.player = account
        guests.save()
        return
    accounts.name_hidden |= guests.name_hidden
    if guests.standing == Standing.REMOVED and tournament.organiser_id != account.id:
        accounts.standing = Standing.REMOVED
    elif accounts.standing == Standing.WITHDRAWN:
        accounts.standing, accounts.team = guests.standing, guests.team
    accounts.save()
    if not tournament.attempts.filter(player=guests.player).exists():
        guests.delete()
    elif guests.standing == Standing.IN:
        guests.standing = Standing.LEFT
        guests.save()


def _delete(player: Player) -> None:
    for tournament in lock_tournaments_of([player.id]):
        if tournament.organiser_id == player.id and tournament.step != Step.FINISHED:
            _go_on_alone(tournament)
        joining.withdraw(tournament, player.id)
        if tournament.is_rush:
            climbing.take_off(tournament, player.id)
        if not tournament.attempts.filter(player=player).exists():
            tournament.participants.filter(player=player).delete()
        save_change(tournament)
        announce_correction(tournament)


def _go_on_alone(tournament: Tournament) -> None:
    """Nothing may wait for an organiser who is gone."""
    if tournament.step == Step.LOBBY and tournament.scheduled_for is None:
        end_early(tournament)
    elif not tournament.is_rush:
        tournament.break_s = tournament.break_s or USUAL_BREAK_S
        organising.unpause(tournament)


def _export(player: Player) -> Json:
    places = Participant.objects.filter(player=player)
    organised = Tournament.objects.filter(organiser=player)
    settings = ("name", "format", "teams", "games", "duration_s", "break_s", "scheduled_for")
    return {
        "tournaments": list(
            places.values("tournament", "standing", "team", "name_hidden", "skipped")
        ),
        "tournaments_organised": list(organised.values("code", *settings, "created_at")),
    }


FOLLOWING = Following(
    references=(
        Reference(Tournament, "organiser"),
        Reference(Stage, "tournament__organiser", keeps=Keeps.NOT_AT_ALL),
        Reference(Participant),
    ),
    merge=_merge,
    delete=_delete,
    export=_export,
)
