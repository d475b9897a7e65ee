"""Making a booklet, in another process. It loads no Django."""

import time
from dataclasses import dataclass

from samegrid.base.languages.choosing import language_named, speaking
from samegrid.domain.charts.jobs import from_random_seed
from samegrid.printing.options import BookletOptions
from samegrid_games.registry import game_named
from samegrid_solvers.chart import ProvedChart

_DRAWS_FOR_A_NEW_CHART = 50


@dataclass(frozen=True)
class Order:
    game: str
    size: int
    count: int
    keys: bool
    options: BookletOptions
    difficulty: str | None = None
    language: str = "en"

    @property
    def file_name(self) -> str:
        grade = f"-{self.difficulty}" if self.difficulty else ""
        return f"samegrid-{self.game}-{self.size}{grade}.pdf"


def make_booklet(
    order: Order, barred: frozenset[str], deadline: float
) -> tuple[bytes, set[str]] | None:
    """The PDF and its charts' fingerprints, none of them `barred`. None if time runs out."""
    from samegrid.printing.booklet import booklet_pdf  # Or the server would load it too.

    goal = game_named(order.game).goals[0]
    charts: list[ProvedChart] = []
    draws = 0
    while len(charts) < order.count:
        if time.time() > deadline:
            return None
        chart = from_random_seed(order.game, order.size, goal, order.difficulty)
        draws += 1
        # A small size may have fewer charts than a booklet holds. Then twins must do.
        is_twin = any(chart.fingerprint == other.fingerprint for other in charts)
        if chart.fingerprint not in barred and (not is_twin or draws > _DRAWS_FOR_A_NEW_CHART):
            charts.append(chart)
            draws = 0
    with speaking(language_named(order.language)):
        pdf = booklet_pdf(charts, order.options, keys=order.keys)
    return pdf, {chart.fingerprint for chart in charts}
