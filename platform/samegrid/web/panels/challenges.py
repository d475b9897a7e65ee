"""Challenges with their replies."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from samegrid.base.durations import time_writer
from samegrid.domain.challenges.comparison import ComparisonJson
from samegrid.domain.challenges.models import Challenge
from samegrid.domain.challenges.queries import received_by, sent_by
from samegrid.domain.challenges.serializers import ChallengeJson, challenges_json
from samegrid.domain.challenges.winning import Measure
from samegrid.domain.play.serializers import ResultJson
from samegrid.domain.players.models import Player
from samegrid.web.naming import PuzzleNames
from samegrid.web.panels.feeds import FeedJson
from samegrid.web.panels.people import ListedPlayerJson, listed_player


class ListedReplyJson(TypedDict):
    player: ListedPlayerJson
    result: ResultJson | None
    time: str | None
    comparison: ComparisonJson | None


class ListedChallengeJson(TypedDict):
    code: str
    puzzle: str
    sender: ListedPlayerJson
    score: int | None
    time: str | None
    by: Measure
    created_at: int
    replies: list[ListedReplyJson]


class ChallengePanelJson(TypedDict):
    feeds: list[FeedJson]
    challenge: ListedChallengeJson


class ChallengesPanelJson(TypedDict):
    feeds: list[FeedJson]
    sent: list[ListedChallengeJson]
    received: list[ListedChallengeJson]


def challenge_panel(challenge: ChallengeJson, viewer_id: str | None) -> ChallengePanelJson:
    return {
        "feeds": [{"topic": "challenge", "key": challenge["code"]}],
        "challenge": _listed(challenge, viewer_id, PuzzleNames()),
    }


def challenges_panel(viewer: Player | None, site_url: str) -> ChallengesPanelJson:
    if viewer is None:
        return {"feeds": [], "sent": [], "received": []}
    names = PuzzleNames()

    def listed(stored: Sequence[Challenge]) -> list[ListedChallengeJson]:
        shown = challenges_json(stored, viewer.id, site_url)
        return [_listed(each, viewer.id, names) for each in shown]

    sent = listed(sent_by(viewer))
    return {
        "feeds": [{"topic": "challenge", "key": each["code"]} for each in sent],
        "sent": sent,
        "received": listed(received_by(viewer)),
    }


def _listed(shown: ChallengeJson, viewer_id: str | None, names: PuzzleNames) -> ListedChallengeJson:
    """The sender's time and the replies' stand together."""
    results = (reply["result"] for reply in shown["replies"])
    write = time_writer([shown["time_ms"], *(result["time_ms"] for result in results if result)])
    return {
        "code": shown["code"],
        "puzzle": names.of(shown["game"], shown["size"], shown["goal"], shown["difficulty"]),
        "sender": listed_player(shown["player"], viewer_id),
        "score": shown["score"],
        "time": None if shown["time_ms"] is None else write(shown["time_ms"]),
        "by": shown["by"],
        "created_at": shown["created_at"],
        "replies": [
            {
                "player": listed_player(reply["player"], viewer_id),
                "result": reply["result"],
                "time": write(reply["result"]["time_ms"]) if reply["result"] else None,
                "comparison": reply["comparison"],
            }
            for reply in shown["replies"]
        ],
    }
