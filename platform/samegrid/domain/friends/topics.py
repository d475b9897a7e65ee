"""Where live news of a player's friends is published."""

from collections.abc import Iterable

from samegrid.infra import events


def friends_topic(player_id: str) -> str:
    """Their friends, requests or blocks have changed."""
    return f"friends.{player_id}"


def presence_topic(player_id: str) -> str:
    """A friend of theirs has come or gone."""
    return f"presence.{player_id}"


def publish_friends(player_ids: Iterable[str]) -> None:
    for player_id in player_ids:
        events.publish_change(friends_topic(player_id))
