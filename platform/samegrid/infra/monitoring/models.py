from django.db import models

from samegrid.base import clock


class ProofFailure(models.Model):
    """The solvers disagreed. It is a row because a worker has no metrics of its own."""

    at = models.BigIntegerField(default=clock.now)
    detail = models.TextField()


class LastBackup(models.Model):
    """When a scheduled backup was last made, and when one last failed: two rows at most."""

    was_made = models.BooleanField(unique=True)
    at = models.BigIntegerField()
