"""Challenges and answers belong to attempts, and go wherever those go."""

from samegrid.domain.challenges.models import Answer, Challenge, ChallengeBack
from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Reference
from samegrid_games.game import Json


def _merge(guest: Player, account: Player) -> None:
    """Nobody answers their own challenge."""
    both = [guest, account]
    for rows in (Answer.objects, ChallengeBack.objects):
        rows.filter(attempt__player__in=both, challenge__attempt__player__in=both).delete()


def _delete(player: Player) -> None:
    """Those of the attempts that stay, in races."""
    Challenge.objects.filter(attempt__player=player).delete()
    Answer.objects.filter(attempt__player=player).delete()


def _export(player: Player) -> Json:
    sent = Challenge.objects.filter(attempt__player=player)
    answered = Answer.objects.filter(attempt__player=player)
    returned = ChallengeBack.objects.filter(attempt__player=player)
    return {
        "challenges_sent": list(sent.values("code", "attempt", "puzzle_only", "by", "created_at")),
        "challenges_answered": list(
            answered.values("challenge", "claimed_score", "attempt", "opened_at")
        ),
        "challenges_returned": list(returned.values("challenge", "attempt")),
    }


FOLLOWING = Following(
    references=(
        Reference(Challenge, "attempt__player"),
        Reference(Answer, "attempt__player"),
        Reference(ChallengeBack, "attempt__player"),
    ),
    merge=_merge,
    delete=_delete,
    export=_export,
)
