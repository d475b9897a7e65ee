"""A player's own link. Its secret is looked up by its digest, and shown from its sealed copy."""

from django.db import transaction

from samegrid.base.errors import NotFound
from samegrid.base.ids import new_id, read_id, secret_digest
from samegrid.base.saying import Text
from samegrid.domain.blocks.queries import kept_apart
from samegrid.domain.friends.models import FriendLink
from samegrid.domain.players.locks import lock_active
from samegrid.domain.players.models import Player
from samegrid.domain.players.shelter import require_allowed
from samegrid.infra.sealing import seal, unseal


def invite_to_show(player: Player) -> str:
    """Under a new secret key the old links work but cannot be read, so there is one more."""
    if invite := _readable_invite(player):
        return invite
    with transaction.atomic():
        lock_active(player.id)
        return _readable_invite(player) or _add_invite(player)


@transaction.atomic
def renew_invite(player: Player) -> None:
    """Earlier links stop working."""
    require_allowed(player, "sharing")
    lock_active(player.id)
    player.friend_links.all().delete()
    _add_invite(player)


def inviter(invite: str, visitor_id: str | None) -> Player:
    """Across a block, a link looks like one that has been replaced."""
    digest = secret_digest(read_id(invite.strip().lower()))
    links = FriendLink.objects.filter(digest=digest, player__kept_from_sharing=False)
    if visitor_id:
        links = links.exclude(player__in=kept_apart(visitor_id))
    if link := links.select_related("player").first():
        return link.player
    raise NotFound(Text("This link does not work. It may have been replaced."))


def _add_invite(player: Player) -> str:
    invite = new_id()
    player.friend_links.create(digest=secret_digest(invite), sealed=seal(invite))
    return invite


def _readable_invite(player: Player) -> str | None:
    sealed = player.friend_links.order_by("digest").values_list("sealed", flat=True)
    return next(filter(None, map(unseal, sealed)), None)
