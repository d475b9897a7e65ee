"""Chooses the one thing that matters most about a finish."""

from collections.abc import Callable
from itertools import takewhile

from samegrid.base.durations import time_writer
from samegrid.base.saying import Counted, say
from samegrid.domain.challenges.queries import returned_challenge
from samegrid.domain.charts.scores import perfect_play
from samegrid.domain.friends.queries import are_friends
from samegrid.domain.inbox.queries import challenged_with
from samegrid.domain.replays.serializers import owner_json
from samegrid.web.panels.daily_headline import daily_headline
from samegrid.web.panels.finish import Finish
from samegrid.web.panels.headline import NAME, Headline, HeadlineJson, MainButtonJson
from samegrid.web.panels.versus import unbroken_gap

_SHORTEST_RUN = 3


def _challenge(finish: Finish) -> Headline | None:
    if not finish.versus or not (own := finish.versus["own"]) or not own["verdict"]:
        return None
    target = finish.versus["target"]
    # A portable link has no sender to set a new puzzle for.
    main: MainButtonJson | None = {"does": "share", "label": say("Challenge back")}
    if finish.challenge:
        request = {"challenge_back": finish.challenge.code}
        is_friend = are_friends(finish.attempt.player_id, finish.challenge.attempt.player_id)
        label = say("Your turn") if is_friend else say("Challenge back")
        main = {"does": "open", "label": label, "request": request}
    elif not finish.attempt.counts:
        main = None
    scores = {
        "own": str(own["score"]),
        "other": str(target["score"]),
        "gap": abs(own["difference"]),
    }
    detail = {
        "better": say("Your score is better: {own} to {other}, +{gap}.", **scores),
        "tied": say("Your scores are tied: {own} to {other}, ±0.", **scores),
        "lower": say("Your score is lower: {own} to {other}, \N{MINUS SIGN}{gap}.", **scores),
    }[own["outcome"]]
    if finish.first != finish.attempt:
        detail = say("That was your first try. This one is practice.")
    return Headline(own["verdict"], detail, target["name"], own["winner"] == "you", main)


def _challenge_back(finish: Finish) -> Headline | None:
    if not finish.attempt.counts or not (returned := returned_challenge(finish.attempt)):
        return None
    name = owner_json(returned.attempt)["name"]
    if returned.attempt.player_id in challenged_with(finish.attempt.id, finish.attempt.player_id):
        return Headline(
            say("Sent to {name}", name=NAME),
            say("It is their turn. You will hear how they do."),
            name,
        )
    return Headline(name=name, main={"does": "share", "label": say("Send to {name}", name=NAME)})


def _ghost(finish: Finish) -> Headline | None:
    if not (verdict := finish.ghost_verdict):
        return None
    difference, gap = verdict["time_difference_ms"], verdict["gap"]
    if difference < 0:
        title = say("You won by {gap}", gap=gap)
    else:
        title = say("The recording won by {gap}", gap=gap) if difference else say("An exact tie")
    if not finish.attempt.ranked:
        return Headline(title, say("This was practice."))
    return Headline(title, _against_best(finish), celebrates=difference < 0)


def _best_before(finish: Finish) -> int | None:
    return min((each.time_ms for each in finish.history[:-1]), default=None)


def _personal_best(finish: Finish) -> Headline | None:
    time_ms, best_ms = finish.mark.time_ms, _best_before(finish)
    if best_ms is None or time_ms >= best_ms:
        return None
    best = time_writer([time_ms, best_ms])(best_ms)
    title = say("Personal best by {gap}", gap=unbroken_gap(time_ms, best_ms))
    detail = say("Your best on {puzzle} was {time}.", puzzle=finish.kind, time=best)
    return Headline(title, detail, celebrates=True)


def _run(finish: Finish) -> Headline | None:
    run = len(list(takewhile(lambda each: each.beats_typical, reversed(finish.history))))
    if run < _SHORTEST_RUN:
        return None
    detail = say("Each was quicker than its typical time.")
    title = say(Counted("{count} quick solve in a row", "{count} quick solves in a row", run))
    return Headline(title, detail, celebrates=True)


def _perfect_score(finish: Finish) -> Headline | None:
    attempt, chart = finish.attempt, finish.attempt.chart
    if not attempt.counts:
        return None
    if finish.mark.score < perfect_play(chart.puzzle, chart.solutions, attempt.goal).score:
        return None
    # A score counts down from 1000, so the best one looks as if points had been lost.
    detail = say("Nobody can score more than {score} on this puzzle.", score=str(finish.mark.score))
    return Headline(say("A perfect score"), detail, celebrates=True)


def _against_best(finish: Finish) -> str:
    if not finish.history:
        return ""
    time_ms, best_ms = finish.mark.time_ms, _best_before(finish)
    if best_ms is None:
        return say("Your first time on {puzzle}.", puzzle=finish.kind)
    if time_ms <= best_ms:
        return say("You have never been quicker on {puzzle}.", puzzle=finish.kind)
    gap = unbroken_gap(time_ms, best_ms)
    return say("{gap} off your best on {puzzle}.", gap=gap, puzzle=finish.kind)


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
    first, *rest = titled or [Headline(say("Solved"), _against_best(finish))]
    button = next((each for each in found if each.main), Headline())
    return {
        "title": {"text": first.title, "name": first.name},
        "detail": {"text": first.detail, "name": first.name},
        "celebrates": first.celebrates,
        "also": [{"text": each.title, "name": each.name} for each in rest if each.celebrates],
        "main": button.main,
        "main_name": button.name,
    }
