from django.db import models

from samegrid.domain.challenges.models import Challenge
from samegrid.domain.clubs.models import Club
from samegrid.domain.friends.models import FriendRequest
from samegrid.domain.players.models import Player
from samegrid.domain.races.models import Race
from samegrid.domain.rushes.models import Run

KEPT_DAYS = 90


class Kind(models.TextChoices):
    FRIEND_REQUEST = "friend_request"
    RACE_INVITE = "race_invite"
    CHALLENGE = "challenge"
    CHALLENGE_REPLY = "challenge_reply"
    TIME_BEATEN = "time_beaten"
    CLUB_PUZZLE = "club_puzzle"
    CLUB_TOURNAMENT = "club_tournament"
    TOURNAMENT_START = "tournament_start"
    RUSH_CHALLENGE = "rush_challenge"
    RUSH_REPLY = "rush_reply"


class Item(models.Model):
    """Word of one event. Ids rise in the order of arrival."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="inbox", db_index=False)
    kind = models.CharField(max_length=24, choices=Kind)
    event = models.CharField(max_length=64)
    """Tells it from others of its kind, so that hearing of it twice makes one item."""
    sender = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    path = models.CharField(max_length=200)
    """Of the page that it opens."""
    game = models.CharField(max_length=32, blank=True)
    request = models.ForeignKey(FriendRequest, models.SET_NULL, null=True, related_name="+")
    race = models.ForeignKey(Race, models.CASCADE, null=True, related_name="+")
    challenge = models.ForeignKey(Challenge, models.CASCADE, null=True, related_name="+")
    run = models.ForeignKey(Run, models.CASCADE, null=True, related_name="+")
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="+")
    created_at = models.BigIntegerField(db_index=True)
    read = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "kind", "event"], name="one_item_an_event"),
        ]
