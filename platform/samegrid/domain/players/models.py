from typing import cast

from django.contrib.auth.models import User
from django.db import models

from samegrid.base import clock
from samegrid.base.ids import ID_LENGTH, new_id
from samegrid.base.saying import Text, say
from samegrid.domain.players.emblems import EmblemJson, first_emblem
from samegrid.domain.players.names import MAX_NAME_LENGTH, name_key

HIDDEN_NAME = Text("Hidden name")
DELETED_NAME = "Deleted player"
"""As it is stored."""


class Named(models.Model):
    """Something whose name an operator can hide."""

    NAME_FIELDS = ("name", "name_hidden", "hidden_names")

    name = models.CharField(max_length=MAX_NAME_LENGTH)
    name_hidden = models.BooleanField(default=False)
    hidden_names = models.JSONField(default=list)
    """The keys of its earlier names that an operator hid."""

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        """In the reader's language, where the site supplies it."""
        return say(HIDDEN_NAME) if self.name_hidden else self.name

    def hidden_keys(self) -> set[str]:
        return {*self.hidden_names, *([name_key(self.name)] if self.name_hidden else [])}

    def save_name(self, name: str, *, hidden: bool | None = None) -> None:
        """Under the row's lock. Unless `hidden` says, a name that was ever hidden is so again."""
        keys, key = self.hidden_keys(), name_key(name)
        self.name, self.name_hidden = name, key in keys if hidden is None else hidden
        self.hidden_names = sorted(keys - {key})
        self.save(update_fields=self.NAME_FIELDS)


class Player(Named):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    user = models.OneToOneField(User, models.PROTECT, null=True, related_name="player")
    """None for a guest."""
    shape = models.CharField(max_length=16, blank=True, default="")
    colour = models.CharField(max_length=16, blank=True, default="")
    """Those of the emblem. Each is blank until it is chosen."""
    pacer = models.PositiveSmallIntegerField(null=True)
    """The level of a computer rival, which exists only for its races. None for a person."""
    retired = models.BooleanField(default=False)
    """Deleted, or merged into an account. The row stays for the standings of past races."""
    merged_into = models.ForeignKey("self", models.CASCADE, null=True, related_name="merged_guests")
    """The account whose download and deletion take in whatever had to stay with this guest."""
    created_at = models.BigIntegerField(default=clock.now)
    seen_at = models.BigIntegerField(default=clock.now)
    """The last use of a cookie or token, to within a day."""
    is_pupil = models.BooleanField(default=False, db_default=False)
    """Made and named by a teacher, and signed in by a card. A team of pupils is one too."""
    cards_replaced = models.PositiveIntegerField(default=0, db_default=0)
    """A pupil's session lasts only while this stays the same."""
    kept_from_leaderboards = models.BooleanField(default=False, db_default=False)
    kept_from_quick_match = models.BooleanField(default=False, db_default=False)
    kept_from_sharing = models.BooleanField(default=False, db_default=False)
    kept_from_reveal = models.BooleanField(default=False, db_default=False)

    class Meta:
        indexes = [
            models.Index(
                fields=["id"], condition=models.Q(kept_from_leaderboards=True), name="unlisted"
            ),
        ]
        constraints = [
            models.CheckConstraint(condition=~models.Q(name=""), name="player_has_a_name"),
        ]

    @property
    def shown_name(self) -> str:
        if self.pacer and not self.name_hidden:
            what = say("(computer, level {level})", level=self.pacer)
            return f"{self.name.partition(' ')[0]} {what}"
        return say("Deleted player") if self.name == DELETED_NAME else super().shown_name

    @property
    def emblem(self) -> EmblemJson:
        first = first_emblem(self.id)
        shape = "robot" if self.pacer else self.shape or first["shape"]
        return cast(EmblemJson, {"shape": shape, "colour": self.colour or first["colour"]})


class GuestLink(models.Model):
    """Lets another browser play as a guest. It is found by its digest, and shown from `sealed`."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="link")
    digest = models.CharField(unique=True, max_length=64)
    sealed = models.TextField()
    created_at = models.BigIntegerField(default=clock.now)


class Token(models.Model):
    """A program's key to a player. Only its hash is kept."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    digest = models.CharField(unique=True, max_length=64)
    label = models.CharField(max_length=MAX_NAME_LENGTH)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    created_at = models.BigIntegerField(default=clock.now)
