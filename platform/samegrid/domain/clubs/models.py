from django.db import models

from samegrid.base import clock
from samegrid.base.ids import ID_LENGTH, new_id
from samegrid.domain.charts.models import Chart
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Named, Player
from samegrid.domain.races.models import Room

MAX_CLUB_NAME_LENGTH = 48
MAX_TITLE_LENGTH = 60


class Club(Named):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    name = models.CharField(max_length=MAX_CLUB_NAME_LENGTH)
    owner = models.ForeignKey(Player, models.PROTECT, related_name="owned_clubs")
    created_at = models.BigIntegerField(default=clock.now)
    pupils_may = models.JSONField(default=list)
    """The activities that its pupils are not kept from. Each pupil's own row repeats this."""
    room = models.OneToOneField(Room, models.SET_NULL, null=True, related_name="+")
    """Where its Race button leads."""


class Invitation(models.Model):
    """A link or a join code by which anyone can join, until the owner renews it."""

    digest = models.CharField(primary_key=True, max_length=64)
    sealed = models.TextField()
    club = models.ForeignKey(Club, models.CASCADE, related_name="invitations")
    is_code = models.BooleanField(default=False)


class Membership(models.Model):
    """The owner has one too."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    joined_at = models.BigIntegerField(default=clock.now)
    co_owner = models.BooleanField(default=False)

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


class SetChartQuerySet(models.QuerySet["SetChart"]):
    def opened(self) -> "SetChartQuerySet":
        """Whether or not they have closed since."""
        return self.filter(opens_at__lte=clock.now())


class SetChart(models.Model):
    """A chart that the owner has asked the club to finish by a closing time."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    club = models.ForeignKey(Club, models.CASCADE, related_name="set_charts")
    chart = models.ForeignKey(Chart, models.PROTECT, related_name="settings")
    goal = models.CharField(max_length=16)
    created_at = models.BigIntegerField(default=clock.now)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, default="")
    opens_at = models.BigIntegerField(default=0)
    closes_at = models.BigIntegerField()
    is_announced = models.BooleanField(default=True)
    """False until its opening has been announced."""

    objects = SetChartQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["opens_at"], condition=models.Q(is_announced=False), name="yet_to_open"
            ),
        ]

    @property
    def opened_at(self) -> int:
        """`opens_at`, which is 0 in rows that an earlier release made."""
        return self.opens_at or self.created_at

    @property
    def has_opened(self) -> bool:
        return self.opens_at <= clock.now()


class Ruling(models.Model):
    """The owner's word on a member's result, which outweighs the site's in the club's tables."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="rulings", db_index=False)
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="+")
    held = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "attempt"], name="one_ruling")]


class PupilCard(models.Model):
    """Signs a pupil in, by the long key in its QR code or by its short code."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="card")
    key_digest = models.CharField(unique=True, max_length=64)
    code_digest = models.CharField(unique=True, max_length=64)
    sealed = models.TextField()
    """Both, so that the card can be printed again."""


class TeamMate(models.Model):
    """A pupil's place in a team, which is a player of its own."""

    team = models.ForeignKey(Player, models.CASCADE, related_name="mates", db_index=False)
    pupil = models.ForeignKey(Player, models.CASCADE, related_name="team_places")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["team", "pupil"], name="one_team_place")]
