from django.db import models

from samegrid.base import clock
from samegrid.base.ids import ID_LENGTH, new_id
from samegrid.domain.charts.models import Chart
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Named, Player

MAX_CLUB_NAME_LENGTH = 48


class Club(Named):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    name = models.CharField(max_length=MAX_CLUB_NAME_LENGTH)
    owner = models.ForeignKey(Player, models.PROTECT, related_name="owned_clubs")
    created_at = models.BigIntegerField(default=clock.now)


class Invitation(models.Model):
    """A link by which anyone can join, until the owner renews it."""

    digest = models.CharField(primary_key=True, max_length=64)
    sealed = models.TextField()
    club = models.ForeignKey(Club, models.CASCADE, related_name="invitations")


class Membership(models.Model):
    """The owner has one too."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    joined_at = models.BigIntegerField(default=clock.now)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_membership")]


class Removal(models.Model):
    """Keeps a removed member from coming back by the same link. A new link ends it."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="removals", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="club_removals")
    removed_at = models.BigIntegerField(default=clock.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_removal")]


class SetChart(models.Model):
    """A chart that the owner has asked the club to finish by a closing time."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    club = models.ForeignKey(Club, models.CASCADE, related_name="set_charts")
    chart = models.ForeignKey(Chart, models.PROTECT, related_name="settings")
    goal = models.CharField(max_length=16)
    created_at = models.BigIntegerField(default=clock.now)
    closes_at = models.BigIntegerField()


class Ruling(models.Model):
    """The owner's word on a member's result, which outweighs the site's in the club's tables."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="rulings", db_index=False)
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="+")
    held = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "attempt"], name="one_ruling")]
