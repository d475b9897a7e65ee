"""Where live news of players' access is published."""

from samegrid.infra import events

ACCESS_TOPIC = "access"


def publish_lost_access(player_id: str) -> None:
    """Some cookie or token no longer stands for the player, and may have a socket open."""
    events.publish_change(ACCESS_TOPIC, player=player_id)
