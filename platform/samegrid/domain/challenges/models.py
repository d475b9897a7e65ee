from typing import cast, get_args

from django.db import models
from django.db.models import Q

from samegrid.base import clock
from samegrid.base.ids import CHALLENGE_CODE_LENGTH, new_challenge_code
from samegrid.domain.challenges.winning import Measure, Target
from samegrid.domain.play.models import Attempt


class Challenge(models.Model):
    """Its chart, sender, score and time are those of its attempt."""

    code = models.CharField(
        primary_key=True, max_length=CHALLENGE_CODE_LENGTH, default=new_challenge_code
    )
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="challenges", db_index=False)
    puzzle_only = models.BooleanField(default=False)
    """It shares the puzzle and shows no result."""
    by = models.CharField(max_length=16, default="time")
    """The `Measure` that decides its winner."""
    created_at = models.BigIntegerField(default=clock.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["attempt", "puzzle_only", "by"], name="one_link_of_a_kind"
            ),
            models.CheckConstraint(
                condition=Q(by__in=get_args(Measure)), name="challenge_has_a_known_measure"
            ),
        ]

    @property
    def finish(self) -> Attempt | None:
        """The result to beat. A link whose finish is superseded or held shares only its puzzle."""
        return self.attempt if self.attempt.counts and not self.puzzle_only else None

    @property
    def measure(self) -> Measure:
        return cast(Measure, self.by)

    @property
    def target(self) -> Target | None:
        if (sent := self.finish) is None or sent.score is None:
            return None
        return Target(sent.score, sent.undone, sent.time_ms, self.measure)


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

    @property
    def target(self) -> Target | None:
        if self.claimed_score is not None:
            return Target(self.claimed_score)
        return self.challenge.target if self.challenge else None


class ChallengeBack(models.Model):
    """An attempt on a new puzzle, whose result is meant for the sender of a challenge."""

    attempt = models.OneToOneField(Attempt, models.CASCADE, related_name="+")
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="returns")
