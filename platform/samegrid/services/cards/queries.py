"""What each address's card shows just now."""

from dataclasses import replace
from functools import cache

from samegrid.base.difficulties import written_grade
from samegrid.base.games import written_goal
from samegrid.base.saying import Text, say
from samegrid.domain.challenges.comparison import mark_of
from samegrid.domain.challenges.portable import PortableChallenge
from samegrid.domain.challenges.queries import answers_by, challenge_with_code
from samegrid.domain.charts.models import Chart
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.timeline import curve_of
from samegrid.domain.races.actions import current_race
from samegrid.domain.races.models import Entry, Mode, State
from samegrid.domain.races.names import host_json, racer_json
from samegrid.domain.replays.serializers import owner_json
from samegrid.printing.captions import labels_of
from samegrid.services.cards.content import (
    MOST_CURVES,
    Card,
    ClaimCard,
    Heading,
    InvitationCard,
    PuzzleCard,
    ReplyCard,
    Result,
    ResultCard,
    Standing,
    StandingsCard,
)
from samegrid.services.cards.emblems import card_emblem
from samegrid_games.registry import artist_of, game_named
from samegrid_solvers.atlas import atlas_of


def challenge_card(code: str) -> Card:
    challenge = challenge_with_code(code)
    attempt = challenge.attempt
    heading = _chart_heading(attempt.chart, attempt.goal)
    if challenge.finish is None:
        return PuzzleCard(heading, owner_json(attempt)["name"], card_emblem(attempt.player.emblem))
    # A link that its sender answers later must not change a card that is already shared.
    answer = answers_by(attempt).filter(opened_at__lte=challenge.created_at).first()
    if answer is None:
        return ResultCard(heading, _result(attempt), challenge.measure)
    if answered := answer.challenge:
        return ReplyCard(heading, _result(attempt), _result(answered.attempt), answered.measure)
    assert answer.claimed_score is not None
    return ReplyCard(heading, _result(attempt), answer.claimed_score)


def claim_card(claim: PortableChallenge) -> Card:
    recipe = claim.recipe
    size = _size_caption(recipe.game, recipe.size)
    return ClaimCard(_heading(recipe.game, size, claim.goal, recipe.difficulty or ""), claim.score)


def race_card(code: str) -> Card:
    race = current_race(code)
    if race.chart:
        heading = _chart_heading(race.chart, race.goal)
    else:
        heading = _heading(
            race.game, _size_caption(race.game, race.size), race.goal, race.difficulty
        )
    if race.state != State.FINISHED:
        heading = replace(heading, grade=written_grade(race.difficulty))  # As once it starts.
        host = host_json(race, race.entries.select_related("player").order_by("id"))
        return InvitationCard(heading, host["name"], race.code, card_emblem(host["emblem"]))
    placed = race.entries.filter(rank__isnull=False)  # A removed racer has no place.
    entries = placed.select_related("player", "attempt").order_by("rank", "id")
    standings = tuple(_standing(entry, len(entries) <= MOST_CURVES) for entry in entries)
    return StandingsCard(heading, race.mode == Mode.SCORE, standings)


def _heading(game: str, size: str, goal: str, difficulty: str) -> Heading:
    caption = size if goal == game_named(game).goals[0] else f"{size} · {written_goal(goal)}"
    return Heading(game, caption, written_grade(difficulty))


def _chart_heading(chart: Chart, goal: str) -> Heading:
    size = " · ".join(labels_of(chart.rules, chart.parsed_puzzle, {}))
    return _heading(chart.game, size, goal, chart.difficulty)


def _size_caption(game: str, size: int) -> str:
    return " · ".join(map(say, _size_labels(game, size)))


@cache
def _size_labels(game: str, size: int) -> tuple[Text, ...]:
    """With no chart at hand: what the atlas's charts of that size are called, if they agree."""
    rules = game_named(game)
    puzzles = (rules.read_puzzle(chart.puzzle) for chart in atlas_of(game))
    captions = {
        tuple(artist_of(rules).labels(one, {})) for one in puzzles if rules.size(one) == size
    }
    return captions.pop() if len(captions) == 1 else (Text("Size {size}", size=size),)


def _result(attempt: Attempt) -> Result:
    score, undone, time_ms = mark_of(attempt)
    name, emblem = owner_json(attempt)["name"], card_emblem(attempt.player.emblem)
    return Result(name, score, time_ms, curve_of(attempt), undone, emblem)


def _standing(entry: Entry, with_curve: bool) -> Standing:
    attempt = entry.attempt
    assert attempt is not None
    assert entry.rank is not None
    if attempt.finished:
        is_practice = not attempt.ranked and not entry.player.pacer
        marks = {say("waiting for a check"): attempt.held, say("practice"): is_practice}
        note = " · ".join(mark for mark, applies in marks.items() if applies)
    else:
        note = say("gave up") if entry.resigned else say("did not finish")
    curve = curve_of(attempt) if with_curve else ()
    return Standing(
        entry.rank,
        racer_json(entry.race, entry.player)["name"],
        attempt.score,
        attempt.time_ms,
        note,
        curve,
        card_emblem(entry.player.emblem),
    )
