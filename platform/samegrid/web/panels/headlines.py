"""Chooses the one thing that matters most about a finish."""

from collections.abc import Callable
from itertools import takewhile

from samegrid.base.durations import time_writer
from samegrid.domain.challenges.queries import returned_challenge
from samegrid.domain.charts.scores import perfect_play
from samegrid.domain.friends.queries import are_friends
from samegrid.domain.inbox.queries import challenged_with
from samegrid.domain.replays.serializers import owner_json
from samegrid.web.panels.daily_headline import daily_headline
from samegrid.web.panels.finish import Finish
from samegrid.web.panels.headline import Headline, HeadlineJson, MainButtonJson
from samegrid.web.panels.versus import unbroken_gap

_SHORTEST_RUN = 3


def _challenge(finish: Finish) -> Headline | None:
    if not finish.versus or not (own := finish.versus["own"]) or not own["verdict"]:
        return None
    target = finish.versus["target"]
    # A portable link has no sender to set a new puzzle for.
    main: MainButtonJson | None = {"does": "share", "label": "Challenge back"}
    if finish.challenge:
        request = {"challenge_back": finish.challenge.code}
        is_friend = are_friends(finish.attempt.player_id, finish.challenge.attempt.player_id)
        label = "Your turn" if is_friend else "Challenge back"
        main = {"does": "open", "label": label, "request": request}
    elif not finish.attempt.counts:
        main = None
    scores = f"{own['score']} to {target['score']}"
    gap = abs(own["difference"])
    detail = {
        "better": f"Your score is better: {scores}, +{gap}.",
        "tied": f"Your scores are tied: {scores}, ±0.",
        "lower": f"Your score is lower: {scores}, \N{MINUS SIGN}{gap}.",
    }[own["outcome"]]
    if finish.first != finish.attempt:
        detail = "That was your first finish. This one is practice."
    return Headline(own["verdict"], detail, target["name"], own["winner"] == "you", main)


def _challenge_back(finish: Finish) -> Headline | None:
    if not finish.attempt.counts or not (returned := returned_challenge(finish.attempt)):
        return None
    name = owner_json(returned.attempt)["name"]
    if returned.attempt.player_id in challenged_with(finish.attempt.id, finish.attempt.player_id):
        return Headline("Sent to {name}", "It is their turn. You will hear how they do.", name)
    return Headline(name=name, main={"does": "share", "label": "Send to {name}"})


def _ghost(finish: Finish) -> Headline | None:
    if not (verdict := finish.ghost_verdict):
        return None
    difference, gap = verdict["time_difference_ms"], verdict["gap"]
    title = f"You beat the ghost by {gap}" if difference < 0 else f"The ghost won by {gap}"
    title = title if difference else "A dead heat"
    if not finish.attempt.ranked:
        return Headline(title, "This was practice.")
    return Headline(title, _against_best(finish), celebrates=difference < 0)


def _best_before(finish: Finish) -> int | None:
    return min((each.time_ms for each in finish.history[:-1]), default=None)


def _personal_best(finish: Finish) -> Headline | None:
    time_ms, best_ms = finish.mark.time_ms, _best_before(finish)
    if best_ms is None or time_ms >= best_ms:
        return None
    best = time_writer([time_ms, best_ms])(best_ms)
    title = f"Personal best by {unbroken_gap(time_ms, best_ms)}"
    return Headline(title, f"Your best on {finish.kind} was {best}.", celebrates=True)


def _run(finish: Finish) -> Headline | None:
    run = len(list(takewhile(lambda each: each.beats_typical, reversed(finish.history))))
    if run < _SHORTEST_RUN:
        return None
    detail = "Each was quicker than its typical time."
    return Headline(f"{run} quick solves in a row", detail, celebrates=True)


def _perfect_score(finish: Finish) -> Headline | None:
    attempt, chart = finish.attempt, finish.attempt.chart
    if not attempt.counts:
        return None
    if finish.mark.score < perfect_play(chart.puzzle, chart.solutions, attempt.goal).score:
        return None
    # A score counts down from 1000, so the best one looks as if points had been lost.
    detail = f"Nobody can score more than {finish.mark.score} on this puzzle."
    return Headline("A perfect score", detail, celebrates=True)


def _against_best(finish: Finish) -> str:
    if not finish.history:
        return ""
    time_ms, best_ms = finish.mark.time_ms, _best_before(finish)
    if best_ms is None:
        return f"Your first time on {finish.kind}."
    if time_ms <= best_ms:
        return f"You have never been quicker on {finish.kind}."
    return f"{unbroken_gap(time_ms, best_ms)} off your best on {finish.kind}."


FINDERS: tuple[Callable[[Finish], Headline | None], ...] = (
    _challenge,
    _challenge_back,
    _ghost,
    _personal_best,
    daily_headline,
    _run,
    _perfect_score,
)
"""The first title is the headline, and the first button the main one, whoever found each."""


def headline_json(finish: Finish) -> HeadlineJson:
    found = [headline for find in FINDERS if (headline := find(finish))]
    in_doubt = finish.attempt.held or finish.attempt.pending
    titled = [] if in_doubt else [each for each in found if each.title]
    first, *rest = titled or [Headline("Solved", _against_best(finish))]
    button = next((each for each in found if each.main), Headline())
    return {
        "title": {"text": first.title, "name": first.name},
        "detail": {"text": first.detail, "name": first.name},
        "celebrates": first.celebrates,
        "also": [{"text": each.title, "name": each.name} for each in rest if each.celebrates],
        "main": button.main,
        "main_name": button.name,
    }
