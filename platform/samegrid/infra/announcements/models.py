from django.db import models


class Delivery(models.Model):
    """What one listener has yet to hear. It is deleted in the transaction that does the work."""

    listener = models.CharField(max_length=64)
    subject = models.CharField(max_length=64, db_index=True)
    """The key of the row that the announcement is about."""
    due_at = models.BigIntegerField()
    failures = models.PositiveIntegerField(default=0)
