"""Where live news of a player's inbox is published."""

from collections.abc import Iterable

from samegrid.infra import events


def inbox_topic(player_id: str) -> str:
    return f"inbox.{player_id}"


def publish_inboxes(player_ids: Iterable[str]) -> None:
    for player_id in player_ids:
        events.publish_change(inbox_topic(player_id))
