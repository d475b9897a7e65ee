"""The sources of a chart that need no other noun."""

from collections.abc import Sequence

from pydantic import Field

from samegrid.base.errors import BadInput, NotFound
from samegrid.base.ids import read_id
from samegrid.base.saying import Text, Verbatim
from samegrid.domain.charts import actions as charts
from samegrid.domain.charts.catalogue import checked_engine, checked_goal
from samegrid.domain.charts.models import Chart
from samegrid.domain.play.actions.opening import keep_solving, mark_seen
from samegrid.domain.play.actions.supplying import supplied_chart
from samegrid.domain.play.models import Attempt, PracticeReason
from samegrid.domain.play.queries import own_attempt
from samegrid.domain.play.source_registry import ChartSource, Extra, Source
from samegrid.domain.players.models import Player
from samegrid_games.game import Json
from samegrid_solvers.chart import Recipe, checked_recipe


class _Generated(ChartSource):
    game: str | None = None
    size: int | None = None
    difficulty: str | None = Field(None, description="The grade of a new or a seeded chart.")
    generator: int | None = None

    def recipe(self, seed: int) -> Recipe:
        engine = checked_engine(self.game)
        return checked_recipe(engine, self.size, seed, self.generator, self.difficulty)


class FreshSource(_Generated):
    def find_chart(self, player: Player) -> Chart:
        recipe = self.recipe(
            0
        )  # The generator is checked, though only the latest makes new charts.
        goal = checked_goal(checked_engine(self.game).game, self.goal)
        return charts.fresh_chart(recipe.game, recipe.size, goal, [player.id], recipe.difficulty)

    def ran_out(self, attempt: Attempt) -> bool:
        return attempt.practice_reason == PracticeReason.SEEN


class SeedSource(_Generated):
    key = "seed"
    seed: int

    def find_chart(self, player: Player) -> Chart:
        return charts.chart_from_recipe(self.recipe(self.seed))


class AtlasSource(ChartSource):
    key = "atlas"
    atlas: int = Field(description="A chart's number in the atlas, from 1.")
    game: str | None = None

    def find_chart(self, player: Player) -> Chart:
        return charts.chart_from_atlas(checked_engine(self.game).game.name, self.atlas)


class SuppliedSource(ChartSource):
    key = "puzzle"
    puzzle: Json | str = Field(description="As JSON, or in any text format.")
    game: str | None = None

    def find_chart(self, player: Player) -> Chart:
        return supplied_chart(player, self.puzzle, self.game)


class PlayedSource(ChartSource):
    key = "chart"
    chart: str = Field(description="The id of a chart that the caller has had.")

    def find_chart(self, player: Player) -> Chart:
        had = Chart.objects.filter(id=read_id(self.chart), attempts__player=player).first()
        if had is None:
            raise NotFound(Text("You have not played that puzzle."))
        return charts.reproved(had)


class KeepSolvingSource(Source):
    key = "continue"
    earlier: str = Field(alias="continue", description="An ended attempt's id.")
    goal: str | None = None

    def open(self, player: Player, extras: Sequence[Extra]) -> Attempt:
        earlier = own_attempt(player.id, self.earlier)
        return keep_solving(earlier, checked_goal(earlier.chart.rules, self.goal or earlier.goal))


class FromBooklet(Extra):
    key = "from_booklet"
    from_booklet: bool = Field(False, description="The seed was read off paper: it is practice.")

    def check(self, source: Source) -> None:
        if not isinstance(source, SeedSource):
            raise BadInput(Verbatim("A puzzle from a booklet needs its seed."))

    def apply(self, attempt: Attempt) -> None:
        mark_seen(Attempt.objects.filter(id=attempt.id))
        attempt.refresh_from_db(fields=["practice_reason"])
