"""What a push says. A locked screen shows it, so it has no time, score or part of a puzzle."""

from django.templatetags.static import static
from typing_extensions import TypedDict

from samegrid.base.languages.choosing import speaking
from samegrid.base.languages.language import Language
from samegrid.base.saying import Text, say
from samegrid.domain.inbox.models import Item, Kind
from samegrid_games.registry import game_named


class Message(TypedDict):
    """As service-worker/push.js reads it."""

    text: str
    lang: str
    dir: str
    path: str
    icon: str
    tag: str
    """A push that is sent twice replaces itself."""


def _sentence(item: Item) -> Text:
    name = item.sender and item.sender.shown_name
    club = item.club and item.club.shown_name
    game = item.game and game_named(item.game).said_title
    return {
        Kind.FRIEND_REQUEST: Text("{name} wants to be friends.", name=name),
        Kind.RACE_INVITE: Text("{name} invites you to race.", name=name),
        Kind.CHALLENGE: Text("{name} challenges you at {game}.", name=name, game=game),
        Kind.CHALLENGE_REPLY: Text("{name} answered your {game} challenge.", name=name, game=game),
        Kind.TIME_BEATEN: Text("{name} beat your time at {game}.", name=name, game=game),
        Kind.CLUB_PUZZLE: Text("{club} has a new {game} puzzle.", club=club, game=game),
        Kind.CLUB_TOURNAMENT: Text("{club} has a new tournament.", club=club),
        Kind.TOURNAMENT_START: Text("Your tournament is about to start."),
        Kind.RUSH_CHALLENGE: Text("{name} challenges you to a Rush.", name=name),
        Kind.RUSH_REPLY: Text("{name} answered your Rush challenge.", name=name),
    }[Kind(item.kind)]


def message_of(item: Item, language: Language) -> Message:
    with speaking(language):
        text = say(_sentence(item))
    return {
        "text": text,
        "lang": language.code,
        "dir": language.direction,
        "path": item.path,
        "icon": static("samegrid/icons/icon-192.png"),
        "tag": str(item.id),
    }
