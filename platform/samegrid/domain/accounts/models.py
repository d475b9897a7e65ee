from django.contrib.auth.models import User
from django.db import models

from samegrid.base import clock
from samegrid.base.ids import ID_LENGTH, new_id
from samegrid.domain.players.names import MAX_NAME_LENGTH


class RecoveryCode(models.Model):
    """Resets a forgotten password, once. Only its hash is kept."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True)
    digest = models.CharField(max_length=64)


class SecondFactor(models.Model):
    """What an operator's authenticator app shares with the site."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    user = models.OneToOneField(User, models.CASCADE)
    sealed_secret = models.TextField()
    last_step = models.BigIntegerField(default=0)
    """That of the last code accepted, so that none works twice."""
    wrong_tries = models.IntegerField(default=0)
    next_try_at = models.BigIntegerField(default=0)


class Passkey(models.Model):
    """The public half of a key that a player's device keeps. Bytes are in base64url."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="passkeys")
    label = models.CharField(max_length=MAX_NAME_LENGTH)
    host = models.TextField()
    """The name that the site had when it was made. It works under no other."""
    credential_id = models.TextField(unique=True)
    public_key = models.TextField()
    sign_count = models.BigIntegerField()
    created_at = models.BigIntegerField(default=clock.now)
    used_at = models.BigIntegerField(null=True)

    class Meta:
        ordering = ["created_at", "id"]


class PasskeyChallenge(models.Model):
    """One that no device has answered yet. The digest also covers what it was given for."""

    digest = models.CharField(primary_key=True, max_length=64)
    expires_at = models.BigIntegerField(db_index=True)
