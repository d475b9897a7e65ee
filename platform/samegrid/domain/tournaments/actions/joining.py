"""Joining, leaving and giving up a round."""

from collections import Counter

from samegrid.base import clock
from samegrid.base.errors import BadInput, Forbidden, WrongState, about_field
from samegrid.base.saying import Text
from samegrid.domain.players.locks import lock_players, locked_player
from samegrid.domain.players.models import Player
from samegrid.domain.players.names import name_key
from samegrid.domain.races.actions import rounds
from samegrid.domain.tournaments.actions import climbing
from samegrid.domain.tournaments.actions.course import locked_tournament, save_change, seat_in_round
from samegrid.domain.tournaments.admission import (
    barrier_for,
    insiders_among,
    refusal_for,
    require_may_see,
)
from samegrid.domain.tournaments.models import PLACED, Participant, Standing, Step, Tournament
from samegrid_games.fields import quote


def join(player: Player, code: str, team: str | None = None) -> None:
    """One who is late for a round plays those after it. One who is late for a Rush has the rest
    of its time."""
    with locked_tournament(code) as tournament:
        if tournament.solo:
            require_may_see(tournament, player.id)
        is_counting_down = bool(tournament.race_id and tournament.opens_after(clock.now()))
        if is_counting_down and tournament.race_id:
            rounds.lock(tournament.race_id)
        if not admit(tournament, locked_player(player.id), team):
            return
        if is_counting_down:
            seat_in_round(tournament, [player.id])
        elif tournament.is_rush and tournament.starts_at and tournament.ends_at:
            climbing.set_off(tournament, [player.id], tournament.starts_at, tournament.ends_at)
        save_change(tournament, urgent=False)


def admit(tournament: Tournament, player: Player, team: str | None = None) -> bool:
    """Says whether anything changed. The caller holds both locks."""
    participant = tournament.participants.filter(player=player).first()
    placed = tournament.participants.filter(standing__in=PLACED)
    is_insider = bool(insiders_among(tournament, [player.id]))
    if barrier := barrier_for(
        tournament, player, participant, is_insider=is_insider, placed=placed.count()
    ):
        raise refusal_for(barrier)
    had_team = participant.team if participant and participant.standing in PLACED else None
    index = had_team if team is None else _picked_team(tournament, team, had_team)
    if participant and (participant.standing, participant.team) == (Standing.IN, index):
        return False
    if index is None and tournament.teams:
        sizes = Counter(placed.values_list("team", flat=True))
        index = min(range(len(tournament.teams)), key=sizes.__getitem__)
    participant = participant or Participant(tournament=tournament, player=player)
    participant.standing, participant.team = Standing.IN, index
    participant.save()
    return True


def _picked_team(tournament: Tournament, name: str, had_team: int | None) -> int:
    keys = [name_key(each) for each in tournament.teams]
    if name_key(name) not in keys:
        raise BadInput(
            about_field("team", Text("This tournament has no team {name}.", name=quote(name)))
        )
    if not tournament.pick_teams:
        raise BadInput(
            about_field("team", Text("In this tournament, everyone is dealt into a team."))
        )
    index = keys.index(name_key(name))
    if had_team not in (None, index) and tournament.step != Step.LOBBY:
        raise WrongState(Text("Nobody can change teams after the start."), "started")
    return index


def leave(player: Player, code: str) -> None:
    """After the start they keep their points, and can come back."""
    with locked_tournament(code) as tournament:
        require_may_see(tournament, player.id)
        withdraw(tournament, player.id)


def withdraw(tournament: Tournament, player_id: str) -> None:
    """From a tournament that the caller has locked. A Rush's puzzle stays open, or leaving and
    coming back would be a second skip."""
    own = tournament.participants.filter(player=player_id, standing=Standing.IN)
    if tournament.step == Step.FINISHED or not own.exists():
        return
    if tournament.step == Step.PLAY and tournament.race_id:
        rounds.give_up(tournament.race_id, player_id)
    lock_players([player_id])
    if tournament.step == Step.LOBBY:
        own.filter(name_hidden=False).delete()
    own.update(standing=Standing.WITHDRAWN if tournament.step == Step.LOBBY else Standing.LEFT)
    save_change(tournament, urgent=False)


def resign(player: Player, code: str) -> None:
    """Gives up the round in play, and stays for the next."""
    with locked_tournament(code) as tournament:
        if not tournament.participants.filter(player=player, standing=Standing.IN).exists():
            raise Forbidden(Text("You are not playing here."))
        now = clock.now()
        solving = tournament.attempts.open(now).filter(player=player, started_at__lte=now)
        if tournament.race_id is None or not solving.exists():
            raise WrongState(Text("You have no round to give up."))
        rounds.give_up(tournament.race_id, player.id)
        save_change(tournament, urgent=False)
