from django.contrib.auth.models import User
from django.db import models


class RecoveryCode(models.Model):
    """Resets a forgotten password, once. Only its hash is kept."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True)
    digest = models.CharField(max_length=64)
