"""Those to whom a player can send an invitation or a challenge."""

from collections.abc import Collection

from typing_extensions import TypedDict

from samegrid.domain.clubs.queries import clubs_of
from samegrid.domain.friends.serializers import friends_of
from samegrid.domain.inbox.queries import sent_rush
from samegrid.domain.players.models import Player
from samegrid.domain.rushes.queries import climbers_among
from samegrid.web.naming import namesakes
from samegrid.web.panels.feeds import FeedJson
from samegrid.web.panels.people import ListedPlayerJson, listed_player


class RecipientJson(TypedDict):
    player: ListedPlayerJson
    online: bool
    has_it: bool


class ClubToInviteJson(TypedDict):
    id: str
    name: str


class RecipientsJson(TypedDict):
    friends: list[RecipientJson]
    clubs: list[ClubToInviteJson]
    feeds: list[FeedJson]


def recipients_panel(player: Player, already_sent_to: Collection[str]) -> RecipientsJson:
    friends = friends_of(player.id)
    alike = namesakes(friends)
    return {
        "friends": [
            {
                "player": listed_player(friend, player.id, alike),
                "online": friend["online"],
                "has_it": friend["id"] in already_sent_to,
            }
            for friend in friends
        ],
        "clubs": [{"id": club.id, "name": club.shown_name} for club in clubs_of(player)],
        "feeds": [],
    }


def rush_recipients_panel(player: Player, code: str) -> RecipientsJson:
    """Without those who have climbed its ladder unasked, such as whoever sent it."""
    panel = recipients_panel(player, sent_rush(code, player.id))
    unasked = [each["player"]["id"] for each in panel["friends"] if not each["has_it"]]
    climbers = climbers_among(unasked, code, player.id)
    panel["friends"] = [each for each in panel["friends"] if each["player"]["id"] not in climbers]
    return panel
