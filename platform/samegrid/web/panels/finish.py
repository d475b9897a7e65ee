"""A finish, with all that its result is set beside. Each part is read once, if it is wanted."""

from contextlib import suppress
from functools import cached_property

from typing_extensions import TypedDict

from samegrid.base.durations import time_writer
from samegrid.base.errors import Refusal
from samegrid.domain.challenges.comparison import first_finish_beside, mark_of
from samegrid.domain.challenges.queries import answers_by
from samegrid.domain.play.models import Attempt
from samegrid.domain.profiles.queries import CountedFinish, finishes_up_to
from samegrid.domain.replays.ghosts import ghost_with_id
from samegrid.domain.replays.serializers import owner_json
from samegrid.web.naming import PuzzleNames
from samegrid.web.panels.versus import SideJson, VersusJson, unbroken_gap, versus_json


class GhostVerdictJson(TypedDict):
    ghost: SideJson
    time_difference_ms: int
    gap: str


class Finish:
    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.mark = mark_of(attempt)
        self.answer = answers_by(attempt).first()
        self.challenge = self.answer.challenge if self.answer else None
        self.first = first_finish_beside(attempt) if self.answer else None
        """The one that answers the challenge."""
        self.ghost = _ghost_of(attempt)
        sent = self.challenge.attempt if self.challenge else None
        self.rivals = [each for each in (self.ghost, sent) if each]
        self.times_ms = [each.time_ms for each in (attempt, self.first, *self.rivals) if each]
        """They stand together, so they are written alike."""

    @cached_property
    def versus(self) -> VersusJson | None:
        if self.answer is None or (target := self.answer.target) is None:
            return None
        sender = owner_json(self.challenge.attempt) if self.challenge else None
        return versus_json(sender, target, self.first, self.times_ms)

    @cached_property
    def ghost_verdict(self) -> GhostVerdictJson | None:
        """None also if the ghost is the challenge's own, whose verdict says it all."""
        if self.ghost is None or (self.challenge and self.challenge.attempt == self.ghost):
            return None
        score, _, time_ms = mark_of(self.ghost)
        owner, time = owner_json(self.ghost), time_writer(self.times_ms)(time_ms)
        return {
            "ghost": {
                "name": owner["name"],
                "emblem": owner["emblem"],
                "score": score,
                "time": time,
            },
            "time_difference_ms": self.mark.time_ms - time_ms,
            "gap": unbroken_gap(self.mark.time_ms, time_ms, self.times_ms),
        }

    @cached_property
    def history(self) -> list[CountedFinish]:
        return finishes_up_to(self.attempt)

    @cached_property
    def kind(self) -> str:
        """Such as "Futoshiki 4×4 · Easy"."""
        chart = self.attempt.chart
        return PuzzleNames().of(chart.game, chart.size, self.attempt.goal, chart.difficulty)


def _ghost_of(attempt: Attempt) -> Attempt | None:
    """A finish that a merge has since superseded is no ghost."""
    with suppress(Refusal):
        return ghost_with_id(attempt.ghost_id) if attempt.ghost_id else None
    return None
