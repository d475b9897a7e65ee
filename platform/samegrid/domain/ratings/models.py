from django.db import models

from samegrid.domain.players.models import Player
from samegrid.domain.races.models import Entry, Race

# OpenSkill's own starting point.
FIRST_MU = 25.0
FIRST_SIGMA = FIRST_MU / 3


def shown_rating(mu: float, sigma: float) -> int:
    """A cautious estimate: everyone starts at 1000, and a lucky newcomer does not top the board."""
    return round(1000 + 40 * (mu - 3 * sigma))


class Rating(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    game = models.CharField(max_length=32)
    mu = models.FloatField(default=FIRST_MU)
    sigma = models.FloatField(default=FIRST_SIGMA)
    rating = models.IntegerField(default=shown_rating(FIRST_MU, FIRST_SIGMA))
    races = models.PositiveIntegerField(default=0)
    provisional = models.BooleanField(default=True)
    """Until its owner has met enough different opponents."""

    class Meta:
        indexes = [
            models.Index(
                fields=["game", "provisional", "-rating", "player"], name="ratings_in_order"
            )
        ]
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_rating_a_game")]


class RatingChange(models.Model):
    """Its key is the racer's seat, so a race can change a rating only once."""

    entry = models.OneToOneField(
        Entry, models.CASCADE, primary_key=True, related_name="rating_change"
    )
    before = models.IntegerField()
    after = models.IntegerField()
    at = models.BigIntegerField()


class Stake(models.Model):
    """A deleted account's skill, kept only until a race that it was in has been rated."""

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="+")
    mu = models.FloatField()
    sigma = models.FloatField()


class WaitingRace(models.Model):
    """A finished race that is rated once its last verdict is in."""

    race = models.OneToOneField(Race, models.CASCADE, primary_key=True, related_name="+")
