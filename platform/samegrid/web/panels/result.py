"""What the server says of a finish to its player."""

from typing_extensions import TypedDict

from samegrid.base.durations import time_writer
from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.challenges.queries import returned_challenge
from samegrid.domain.play.models import Attempt
from samegrid.web.links import statistics_address
from samegrid.web.panels.finish import Finish, GhostVerdictJson
from samegrid.web.panels.headline import HeadlineJson
from samegrid.web.panels.headlines import headline_json
from samegrid.web.panels.rivalry import RivalryJson, rivalry_json
from samegrid.web.panels.versus import VersusJson


class ResultPanelJson(TypedDict):
    headline: HeadlineJson
    time: str
    ghost: GhostVerdictJson | None
    challenge: VersusJson | None
    rivalry: RivalryJson | None
    by_earlier_finish: bool
    """The challenge is answered by a first finish that the player already had."""
    replay_url: str
    statistics_url: str


def result_panel(attempt: Attempt) -> ResultPanelJson:
    if not attempt.finished:
        raise WrongState(Text("Finish the puzzle first."), "unfinished")
    finish, chart = Finish(attempt), attempt.chart
    challenge = finish.challenge or returned_challenge(attempt)
    rivals = ",".join(dict.fromkeys(rival.id for rival in finish.rivals))
    return {
        "headline": headline_json(finish),
        "time": time_writer(finish.times_ms)(finish.mark.time_ms),
        "ghost": finish.ghost_verdict,
        "challenge": finish.versus,
        "rivalry": rivalry_json(attempt, challenge) if challenge else None,
        "by_earlier_finish": finish.first not in (None, attempt),
        "replay_url": f"/replay/{attempt.id}" + (f"?with={rivals}" if rivals else ""),
        "statistics_url": statistics_address(
            chart.game, chart.size, chart.difficulty, attempt.goal
        ),
    }
