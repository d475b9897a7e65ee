"""What a push says. A locked screen shows it, so it has no time, score or part of a puzzle."""

from django.templatetags.static import static
from typing_extensions import TypedDict

from samegrid.domain.inbox.models import Item, Kind
from samegrid_games.registry import game_named

_SENTENCES: dict[str, str] = {
    Kind.FRIEND_REQUEST: "{name} wants to be friends.",
    Kind.RACE_INVITE: "{name} invites you to race.",
    Kind.CHALLENGE: "{name} challenges you at {game}.",
    Kind.CHALLENGE_REPLY: "{name} answered your {game} challenge.",
    Kind.TIME_BEATEN: "{name} beat your time at {game}.",
    Kind.CLUB_PUZZLE: "{club} has a new {game} puzzle.",
    Kind.CLUB_TOURNAMENT: "{club} has a new tournament.",
    Kind.TOURNAMENT_START: "Your tournament is about to start.",
    Kind.RUSH_CHALLENGE: "{name} challenges you to a Rush.",
    Kind.RUSH_REPLY: "{name} answered your Rush challenge.",
}


class Message(TypedDict):
    """As service-worker/push.js reads it."""

    text: str
    path: str
    icon: str
    tag: str
    """A push that is sent twice replaces itself."""


def _isolated(name: str) -> str:
    """What <bdi> does on a page: a name's direction does not reorder the sentence."""
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def message_of(item: Item) -> Message:
    text = _SENTENCES[item.kind].format(
        name=item.sender and _isolated(item.sender.shown_name),
        club=item.club and _isolated(item.club.shown_name),
        game=item.game and game_named(item.game).title,
    )
    icon = static("samegrid/icons/icon-192.png")
    return {"text": text, "path": item.path, "icon": icon, "tag": str(item.id)}
