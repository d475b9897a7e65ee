"""The running tally between a player and one rival."""

from typing_extensions import TypedDict

from samegrid.domain.challenges.models import Challenge
from samegrid.domain.challenges.tallies import Tally, tallies_of
from samegrid.domain.friends.queries import are_friends
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.replays.serializers import owner_json


class ScoreJson(TypedDict):
    won: int
    tied: int
    lost: int


class RivalryJson(TypedDict):
    rival: PlayerJson
    tally: ScoreJson
    are_friends: bool


def score_json(tally: Tally) -> ScoreJson:
    return {"won": tally.won, "tied": tally.tied, "lost": tally.lost}


def rivalry_json(attempt: Attempt, challenge: Challenge) -> RivalryJson:
    """Between the attempt's player and the challenge's sender."""
    player_id, rival = attempt.player_id, owner_json(challenge.attempt)
    tally = tallies_of(player_id, [rival["id"]]).get(rival["id"], Tally())
    return {
        "rival": rival,
        "tally": score_json(tally),
        "are_friends": are_friends(player_id, rival["id"]),
    }
