"""What a player sends to others' inboxes, and does in their own."""

from collections.abc import Collection

from django.db import transaction

from samegrid.base.errors import Forbidden, WrongState
from samegrid.base.saying import Text
from samegrid.domain.challenges.models import Challenge
from samegrid.domain.challenges.queries import challenge_with_code
from samegrid.domain.clubs.queries import members_club
from samegrid.domain.friends.queries import require_friend
from samegrid.domain.inbox.delivery import deliver
from samegrid.domain.inbox.models import Kind
from samegrid.domain.inbox.topics import publish_inboxes
from samegrid.domain.players.locks import lock_players
from samegrid.domain.players.models import Player
from samegrid.domain.races.actions.course import locked_race
from samegrid.domain.races.actions.seats import require_host
from samegrid.domain.races.models import Race, State
from samegrid.domain.rushes.models import Run
from samegrid.domain.rushes.serializers import challenge_path


def invite_friend(host: Player, code: str, friend_id: str) -> Race:
    with locked_race(code) as race:
        _require_open_lobby(host, race)
        require_friend(host.id, friend_id)
        if friend_id in race.removed_ids:
            raise WrongState(
                Text("You removed them from this race. Let them back in first."), "removed"
            )
        _invite(host, race, [friend_id])
    return race


def invite_club(host: Player, code: str, club_id: str) -> Race:
    with locked_race(code) as race:
        _require_open_lobby(host, race)
        members = members_club(host, club_id).memberships.values_list("player", flat=True)
        seated = race.entries.values_list("player", flat=True)
        _invite(host, race, set(members) - set(seated) - race.removed_ids)
    return race


def _require_open_lobby(host: Player, race: Race) -> None:
    require_host(host, race)
    if race.state != State.LOBBY:
        raise WrongState(Text("This race has started."), "started")
    if race.locked:
        raise WrongState(Text("This waiting room is locked. Unlock it to invite people."), "locked")


def _invite(host: Player, race: Race, player_ids: Collection[str]) -> None:
    path = f"/r/{race.code}"
    deliver(Kind.RACE_INVITE, race.code, sender_id=host.id, to=player_ids, path=path, race=race)


@transaction.atomic
def send_challenge(player: Player, code: str, friend_id: str) -> Challenge:
    challenge = challenge_with_code(code)
    if challenge.attempt.player_id != player.id:
        raise Forbidden(Text("Only the player who made a challenge can send it."))
    require_friend(player.id, friend_id)
    lock_players([player.id, friend_id])
    deliver_challenge(challenge_with_code(code), friend_id)  # A deletion may have taken it since.
    return challenge


def deliver_challenge(challenge: Challenge, friend_id: str) -> None:
    sent = challenge.attempt
    deliver(
        Kind.CHALLENGE,
        challenge.code,
        sender_id=sent.player_id,
        to=[friend_id],
        path=f"/c/{challenge.code}",
        game=sent.chart.game,
        challenge=challenge,
    )


@transaction.atomic
def send_rush(sent: Run, friend_id: str) -> None:
    """Of a run that has been made a challenge."""
    require_friend(sent.player_id, friend_id)
    deliver(
        Kind.RUSH_CHALLENGE,
        sent.code,
        sender_id=sent.player_id,
        to=[friend_id],
        path=challenge_path(sent),
        run=sent,
    )


def mark_read(player: Player, item_ids: Collection[str] | None) -> None:
    """None stands for all. An id that is not of one of the player's items is passed over."""
    unread = player.inbox.filter(read=False)
    if item_ids is not None:
        unread = unread.filter(
            id__in=[key for key in item_ids if key.isdecimal() and len(key) < 19]
        )
    if unread.update(read=True):
        publish_inboxes([player.id])
