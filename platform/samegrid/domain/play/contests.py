"""Open contests, whose answers the site keeps from those who have not finished them.

A noun that holds contests registers how to find them.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.base.errors import WrongState
from samegrid.base.saying import Text
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.supplied import SuppliedPuzzle
from samegrid.domain.play.models import Attempt
from samegrid_games.copies import is_copy
from samegrid_games.registry import game_of

ContestKind = Literal["daily", "club"]

_STILL_OPEN: dict[ContestKind, Text] = {
    "daily": Text(
        "This is a daily that is still open. Its answer stays hidden until you finish it, or it "
        "closes. If you are stuck, you can take a hint."
    ),
    "club": Text(
        "This is a club's puzzle that is still open. Its answer stays hidden until you finish it, "
        "or it closes. If you are stuck, you can take a hint."
    ),
}


class Ask(NamedTuple):
    """A player wants the answer to a puzzle."""

    player_id: str
    game: str
    fingerprint: str
    chart_id: str | None
    supplied: Any | None
    """The puzzle, if a player brought it: only then can it be an altered copy."""

    @classmethod
    def of_chart(cls, player_id: str, chart: Chart) -> "Ask":
        supplied = None if chart.recipe else chart.parsed_puzzle
        return cls(player_id, chart.game, chart.fingerprint, chart.id, supplied)

    @classmethod
    def of_supplied(cls, player_id: str, supplied: SuppliedPuzzle) -> "Ask":
        game = game_of(supplied.puzzle)
        puzzle = game.read_puzzle(supplied.puzzle)
        return cls(player_id, game.name, supplied.fingerprint, None, puzzle)


@dataclass(frozen=True)
class Contest:
    """One that is open to everyone. A noun whose contests are not overrides `covers`."""

    kind: ContestKind
    chart: Chart
    goal: str
    closes_at: int

    def covers(self, ask: Ask) -> bool:
        """Whether to answer would be to give this contest away."""
        chart = self.chart
        if ask.fingerprint == chart.fingerprint:
            return True
        may_be_a_copy = ask.game == chart.game and ask.supplied is not None
        return may_be_a_copy and is_copy(chart.rules, ask.supplied, chart.parsed_puzzle)

    def refusal(self) -> WrongState:
        return WrongState(
            _STILL_OPEN[self.kind],
            "contest_open",
            closes_at=self.closes_at,
        )


class OpenContestJson(TypedDict):
    kind: ContestKind
    closes_at: int


Finder: TypeAlias = Callable[[Sequence[Ask], int], Iterable[Contest]]
"""Gives at least the contests that are open at an instant and cover any of those asks."""

_finders: list[Finder] = []
register_contests = _finders.append


def contests_barring(asks: Sequence[Ask]) -> list[Contest | None]:
    """For each, the last to close of those that cover it and that its player has not finished."""
    now = clock.now()
    contests = [contest for find in _finders for contest in find(asks, now)] if asks else []
    contests.sort(key=lambda contest: -contest.closes_at)
    covering = [[contest for contest in contests if contest.covers(ask)] for ask in asks]
    finishes = Attempt.objects.filter(
        player__in={ask.player_id for ask in asks},
        chart__fingerprint__in={each.chart.fingerprint for some in covering for each in some},
        time_ms__isnull=False,
    )
    done = set(finishes.values_list("player", "chart__fingerprint", "goal"))
    return [
        next((c for c in some if (ask.player_id, c.chart.fingerprint, c.goal) not in done), None)
        for ask, some in zip(asks, covering, strict=True)
    ]


def contest_barring(player_id: str, chart: Chart) -> Contest | None:
    return contests_barring([Ask.of_chart(player_id, chart)])[0]


def require_no_contest(ask: Ask) -> None:
    if contest := contests_barring([ask])[0]:
        raise contest.refusal()


def open_contests_json(attempt_ids: Collection[str]) -> dict[str, OpenContestJson]:
    """By attempt, the contest that keeps its answer from its owner."""
    attempts = list(Attempt.objects.filter(id__in=attempt_ids).select_related("chart"))
    contests = contests_barring([Ask.of_chart(each.player_id, each.chart) for each in attempts])
    return {
        attempt.id: {"kind": contest.kind, "closes_at": contest.closes_at}
        for attempt, contest in zip(attempts, contests, strict=True)
        if contest
    }
