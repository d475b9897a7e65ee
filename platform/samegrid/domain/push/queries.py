from samegrid.base.ids import secret_digest
from samegrid.domain.players.models import Player
from samegrid.domain.push.models import Subscription


def access_stamp(player: Player) -> str:
    """Changes with whatever signs a player's browsers out from afar: a password or a new card."""
    password = player.user.password if player.user else ""
    return secret_digest(f"{player.id} {player.cards_replaced} {password}")


def live_subscription(player: Player, digest: str) -> Subscription | None:
    return player.push_subscriptions.filter(digest=digest, access=access_stamp(player)).first()
