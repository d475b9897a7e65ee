from django.db import models

from samegrid import clock


class ProofFailure(models.Model):
    """The solvers disagreed. It is a row because a worker has no metrics of its own."""

    at = models.BigIntegerField(default=clock.now)
    detail = models.TextField()
