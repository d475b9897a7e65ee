"""The leaderboard that an address asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from urllib.parse import urlencode

from django.http import QueryDict

from samegrid.base import clock
from samegrid.base.dates import written_day
from samegrid.base.errors import BadInput
from samegrid.base.link_parts import not_allowed
from samegrid.base.saying import Text
from samegrid.domain.charts.catalogue import checked_engine, checked_goal
from samegrid.domain.charts.models import Chart
from samegrid.domain.charts.queries import chart_with_id
from samegrid.domain.dailies import calendar
from samegrid.domain.dailies.queries import dailies_on, day_of
from samegrid.domain.leaderboards import queries
from samegrid.domain.leaderboards.leaderboard import Leaderboard
from samegrid.web.panels.table import SCORE, TIME, Column
from samegrid_games.game import AnyGame
from samegrid_games.registry import GAME_NAMES

_KEPT_IN_LINKS = ("board", "game", "day", "chart", "goal", "by", "club", "set_chart", "among")


@dataclass(frozen=True)
class Ranking:
    """One leaderboard, with the other orders and goals that it could be shown in."""

    kind: str
    rules: AnyGame
    leaderboard: Leaderboard
    columns: list[Column]
    watch: str | None
    orders: Sequence[str] = ()
    goals: Sequence[str] = ()
    chart: Chart | None = None
    day: date | None = None
    by: str = ""
    goal: str = ""


def value_in(query: QueryDict, name: str) -> str:
    return query.get(name, "").strip().lower()


def one_of(query: QueryDict, name: str, allowed: Sequence[str]) -> str:
    """The first, if the address leaves it out."""
    value = value_in(query, name) or allowed[0]
    if value not in allowed:
        raise BadInput(not_allowed(name, value, allowed))
    return value


def address_of(query: QueryDict, **changes: str) -> str:
    """Of the leaderboards page. An empty change takes its parameter away."""
    values = {name: value_in(query, name) for name in _KEPT_IN_LINKS} | changes
    written = urlencode({name: value for name, value in values.items() if value})
    return f"/leaderboards?{written}" if written else "/leaderboards"


def chosen_ranking(query: QueryDict) -> Ranking:
    """Raises a Refusal that names the value at fault."""
    if chart_id := value_in(query, "chart"):
        return _of_chart(chart_with_id(chart_id), query)
    rules = checked_engine(value_in(query, "game") or GAME_NAMES[0]).game
    kind = one_of(query, "board", ("daily", "atlas", "ratings"))
    if kind == "ratings":
        return _of_ratings(rules)
    return _of_atlas(rules, query) if kind == "atlas" else _of_daily(rules, query)


def _columns(by: str, rules: AnyGame) -> list[Column]:
    if by == "fewest" and rules.fewest:
        return [Column("fewest", rules.fewest)]
    return [TIME, SCORE] if by == "time" else [SCORE, TIME]


def _of_chart(chart: Chart, query: QueryDict) -> Ranking:
    rules = chart.rules
    orders = ("time", "score", "fewest") if rules.fewest else ("time", "score")
    goals = [goal for goal in rules.goals if goal in chart.solutions]
    by = one_of(query, "by", orders)
    goal = one_of(query, "goal", goals)
    leaderboard = queries.chart_leaderboard(chart, goal, by)
    day = day_of(chart)
    columns = _columns(by, rules)
    return Ranking(
        "chart", rules, leaderboard, columns, chart.id, orders, goals, chart, day, by, goal
    )


def _of_atlas(rules: AnyGame, query: QueryDict) -> Ranking:
    leaderboard = queries.atlas_leaderboard(
        rules.name, checked_goal(rules, value_in(query, "goal") or None)
    )
    columns = [Column("finished", Text("how many::Solved")), Column("time_ms", Text("Total time"))]
    return Ranking("atlas", rules, leaderboard, columns, f"atlas-{rules.name}", goals=rules.goals)


def _of_ratings(rules: AnyGame) -> Ranking:
    leaderboard = queries.rating_leaderboard(rules.name)
    columns = [Column("rating", Text("Rating")), Column("races", Text("Races"))]
    return Ranking("ratings", rules, leaderboard, columns, f"ratings-{rules.name}")


def _of_daily(rules: AnyGame, query: QueryDict) -> Ranking:
    today = calendar.day_at(clock.now())
    day = calendar.read_day(value_in(query, "day") or today.isoformat())
    if day > today:
        raise BadInput(Text("The daily for {date} has not opened yet.", date=written_day(day)))
    daily = dailies_on(day).get(rules.name)
    chart = daily.chart if daily else None
    orders = ("time", "score")
    by = one_of(query, "by", orders)
    leaderboard, watch = queries.daily_leaderboard(daily, by), chart.id if chart else None
    return Ranking(
        "daily", rules, leaderboard, _columns(by, rules), watch, orders, chart=chart, day=day
    )
