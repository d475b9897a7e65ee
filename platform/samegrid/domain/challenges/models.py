from django.db import models
from django.db.models import Q

from samegrid.base import clock
from samegrid.base.ids import CHALLENGE_CODE_LENGTH, new_challenge_code
from samegrid.domain.play.models import Attempt


class Challenge(models.Model):
    """Its chart, sender, score and time are those of its attempt."""

    code = models.CharField(
        primary_key=True, max_length=CHALLENGE_CODE_LENGTH, default=new_challenge_code
    )
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="challenges", db_index=False)
    puzzle_only = models.BooleanField(default=False)
    """It shares the puzzle and shows no result."""
    created_at = models.BigIntegerField(default=clock.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["attempt", "puzzle_only"], name="one_link_an_attempt"),
        ]

    @property
    def finish(self) -> Attempt | None:
        """The result to beat. A link whose finish is superseded or held shares only its puzzle."""
        return self.attempt if self.attempt.counts and not self.puzzle_only else None


class Answer(models.Model):
    """An attempt that took up a challenge: a stored one, or a link that claims a score."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="answers", db_index=False)
    challenge = models.ForeignKey(Challenge, models.CASCADE, null=True, related_name="answers")
    claimed_score = models.PositiveIntegerField(null=True)
    opened_at = models.BigIntegerField(default=clock.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["attempt", "challenge"], name="one_answer_an_attempt"),
            models.CheckConstraint(
                condition=Q(challenge=None, claimed_score__isnull=False)
                | Q(challenge__isnull=False, claimed_score=None),
                name="answer_is_to_a_challenge_or_a_claim",
            ),
        ]
