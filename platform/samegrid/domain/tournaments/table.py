"""Who is ahead. It is worked out from the attempts at each reading, so a verdict, a removal or a
merge has nothing to correct."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from django.db.models import Count, F, Max, Q

from samegrid.domain.clubs.models import Ruling
from samegrid.domain.tournaments.models import PLACED, Stage, Standing, Tournament
from samegrid.domain.tournaments.scoring import points_for, rank_among

Outcome = Literal["solving", "finished", "pending", "held", "unfinished"]

COUNTS = Q(time_ms__isnull=False, held=False, pending=False)
"""One who happens to have seen a twin of a chart is scored, and checked, like any other."""


def _rulings(tournament: Tournament) -> dict[str, bool]:
    """By attempt, whether its club's owner has held it. That overrules the site's verdict here."""
    if tournament.club_id is None:
        return {}
    made = Ruling.objects.filter(club=tournament.club_id, attempt__scoreboard=tournament.code)
    return dict(made.values_list("attempt", "held"))


class RoundResult(NamedTuple):
    attempt: str
    outcome: Outcome
    time_ms: int | None
    points: int


@dataclass(slots=True)
class Line:
    """One player's part of the table."""

    player_id: str
    team: int | None
    left: bool
    name_hidden: bool
    points: int = 0
    time_ms: int = 0
    """The sum of the finishes that count. In a Rush, from their start to the last of those."""
    rung: int = 0
    """In a Rush, the number of the last puzzle that they were given."""
    results: dict[int, RoundResult] = field(default_factory=dict)
    """By round."""

    @property
    def key(self) -> tuple[int, int]:
        return -self.points, self.time_ms


class TeamLine(NamedTuple):
    rank: int
    name: str
    points: Fraction
    members: int


class Table:
    def __init__(self, lines: Collection[Line]) -> None:
        self.lines = sorted(lines, key=lambda line: line.key)
        """The best first, and equals in the order of joining."""
        self.by_player = {line.player_id: line for line in lines}
        self._keys = [line.key for line in self.lines]

    def rank_of(self, line: Line) -> int:
        return rank_among(self._keys, line.key)

    def teams(self, names: Sequence[str]) -> list[TeamLine]:
        """By the mean of their members' points, the best first."""
        points: dict[int | None, list[int]] = defaultdict(list)
        for line in self.lines:
            points[line.team].append(line.points)
        members = [points[index] for index in range(len(names))]
        means = [Fraction(sum(each), len(each) or 1) for each in members]
        keys = sorted(-mean for mean in means)
        teams = [
            TeamLine(rank_among(keys, -mean), name, mean, len(each))
            for name, mean, each in zip(names, means, members, strict=True)
        ]
        return sorted(teams, key=lambda team: team.rank)


def table_of(tournament: Tournament, begun: Sequence[Stage], at: int) -> Table:
    """`begun` are the rounds that have been shown by then."""
    if tournament.is_rush:
        return Table(rush_lines(tournament).values())
    lines, _ = _blank_lines(tournament, Q())
    _score_rounds(tournament, lines, begun, at)
    return Table(lines.values())


def _blank_lines(tournament: Tournament, whose: Q) -> tuple[dict[str, Line], dict[str, int]]:
    """With when each one's own clock started."""
    placed = tournament.participants.filter(whose, standing__in=PLACED)
    lines, starts = {}, {}
    for player_id, team, standing, name_hidden, starts_at in placed.values_list(
        "player", "team", "standing", "name_hidden", "starts_at"
    ):
        lines[player_id] = Line(player_id, team, standing == Standing.LEFT, name_hidden)
        starts[player_id] = starts_at or 0
    return lines, starts


def rush_lines(
    tournament: Tournament, player_ids: Collection[str] | None = None
) -> dict[str, Line]:
    """By player. A line owes nothing to the others, so a few can be read alone."""
    whose = Q() if player_ids is None else Q(player__in=player_ids)
    lines, starts = _blank_lines(tournament, whose)
    rulings = _rulings(tournament)
    released = [key for key, held in rulings.items() if not held]
    counts = (COUNTS & ~Q(id__in=list(rulings))) | Q(id__in=released) if rulings else COUNTS
    climbs = (
        tournament.attempts.filter(whose)
        .values_list("player")
        .annotate(
            rung=Count("player"),
            solved=Count("player", filter=counts),
            last_at=Max(F("started_at") + F("time_ms"), filter=counts),
        )
    )
    for player_id, rung, solved, last_at in climbs:
        if line := lines.get(player_id):
            line.rung, line.points = rung, solved
            line.time_ms = last_at - starts[player_id] if solved else 0
    return lines


def _score_rounds(
    tournament: Tournament, lines: dict[str, Line], begun: Sequence[Stage], at: int
) -> None:
    numbers = {stage.chart_id: stage.number for stage in begun}
    attempts = tournament.attempts.filter(chart__in=list(numbers)).values_list(
        "player", "chart", "id", "time_ms", "held", "pending", "closed_at", "deadline"
    )
    rulings = _rulings(tournament)
    played = []
    best_ms: dict[int, int] = {}
    for player_id, chart_id, key, time_ms, held, pending, closed_at, deadline in attempts:
        if (line := lines.get(player_id)) is None:
            continue
        number = numbers[chart_id]
        outcome: Outcome
        if time_ms is None:
            outcome = "solving" if closed_at is None and at < (deadline or 0) else "unfinished"
        elif rulings.get(key, held):
            outcome = "held"
        elif pending and key not in rulings:
            outcome = "pending"
        else:
            outcome = "finished"
            best_ms[number] = min(time_ms, best_ms.get(number, time_ms))
        played.append((line, number, key, outcome, time_ms))
    for line, number, key, outcome, time_ms in played:
        points = 0
        if outcome == "finished" and time_ms is not None:
            points = points_for(time_ms, best_ms[number])
            line.points += points
            line.time_ms += time_ms
        line.results[number] = RoundResult(key, outcome, time_ms, points)
