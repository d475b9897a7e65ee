from collections.abc import Sequence

from pydantic import Field

from samegrid.domain.challenges.actions import accept_challenge, challenge_back, record_claim
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.source_registry import Extra, Source
from samegrid.domain.players.models import Player
from samegrid.domain.replays.ghosts import ghost_with_id, pair_with_ghost


class ChallengeSource(Source):
    key = "challenge"
    challenge: str = Field(description="A challenge's code.")
    ghost: str | None = None

    def open(self, player: Player, extras: Sequence[Extra]) -> Attempt:
        ghost = None if self.ghost is None else ghost_with_id(self.ghost)
        attempt = accept_challenge(player, self.challenge)
        if ghost:
            pair_with_ghost(attempt, ghost)
        return attempt


class ChallengeBackSource(Source):
    key = "challenge_back"
    challenge_back: str = Field(description="The code of a challenge that the caller has taken up.")

    def open(self, player: Player, extras: Sequence[Extra]) -> Attempt:
        return challenge_back(player, self.challenge_back)


class ClaimedScore(Extra):
    key = "claimed_score"
    claimed_score: int = Field(ge=0, description="The score in a portable link.")

    def apply(self, attempt: Attempt) -> None:
        record_claim(attempt, self.claimed_score)
