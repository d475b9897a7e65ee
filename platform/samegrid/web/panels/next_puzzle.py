"""Where an attempt leads, as requests that the page can send to `POST attempts`."""

from typing_extensions import TypedDict

from samegrid.base.difficulties import written_grade
from samegrid.base.saying import Text, say
from samegrid.domain.charts.atlases import atlas_number
from samegrid.domain.clubs.queries import clubs_that_set, next_set_chart
from samegrid.domain.dailies.queries import day_of
from samegrid.domain.levels.ladder import nearest_level
from samegrid.domain.levels.queries import Reason, offer_after
from samegrid.domain.play.atlas_progress import next_in_atlas
from samegrid.domain.play.models import Attempt
from samegrid.web.games import size_in_words

_REASONS: dict[Reason, Text] = {
    "quick": Text("You beat the typical time."),
    "practised": Text("You have the hang of these."),
    "struggling": Text("That was a tough one."),
}


class PuzzleRequestJson(TypedDict, total=False):
    game: str
    goal: str
    size: int
    difficulty: str
    level: bool
    atlas: int
    set_chart: str


class LevelOfferJson(TypedDict):
    label: str
    reason: str
    up: bool
    request: PuzzleRequestJson


class NextPanelJson(TypedDict):
    next: PuzzleRequestJson | None
    """From the same club or atlas, if the attempt is from either. Null if that has none left."""
    new: PuzzleRequestJson
    offer: LevelOfferJson | None


def next_panel(attempt: Attempt) -> NextPanelJson:
    chart = attempt.chart
    same_game: PuzzleRequestJson = {"game": chart.game, "goal": attempt.goal}
    # A daily or a supplied puzzle says nothing of what its player would choose.
    was_chosen = chart.recipe is not None and day_of(chart) is None
    new: PuzzleRequestJson = _alike(attempt) if was_chosen else {**same_game, "level": True}
    if club_id := clubs_that_set([attempt.id]).get(attempt.id):
        task = next_set_chart(club_id, attempt)
        return {"next": {"set_chart": task.id} if task else None, "new": new, "offer": None}
    if here := atlas_number(chart.recipe):
        number = next_in_atlas(attempt.player, chart.game, attempt.goal, here)
        return {
            "next": {**same_game, "atlas": number} if number else None,
            "new": new,
            "offer": None,
        }
    return {"next": new, "new": new, "offer": _offer(attempt) if was_chosen else None}


def _alike(attempt: Attempt) -> PuzzleRequestJson:
    chart = attempt.chart
    near = nearest_level(chart.game, chart.size, chart.asked_difficulty)
    request: PuzzleRequestJson = {
        "game": chart.game,
        "goal": attempt.goal,
        "size": near.size,
        "level": attempt.sets_level,
    }
    if chart.asked_difficulty:
        request["difficulty"] = near.difficulty
    return request


def _offer(finish: Attempt) -> LevelOfferJson | None:
    offer = offer_after(finish)
    if offer is None:
        return None
    game, up = finish.chart.game, offer.reason != "struggling"
    size, grade = offer.level
    change = written_grade(grade) if size == finish.chart.size else size_in_words(game, size)
    return {
        "label": say("Move up to {level}", level=change)
        if up
        else say("Try {level}", level=change),
        "reason": say(_REASONS[offer.reason]),
        "up": up,
        "request": {
            "game": game,
            "goal": finish.goal,
            "size": size,
            "difficulty": grade,
            "level": True,
        },
    }
