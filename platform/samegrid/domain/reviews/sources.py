from collections.abc import Sequence

from pydantic import Field

from samegrid.base.errors import BadInput
from samegrid.base.saying import Text
from samegrid.domain.charts.actions import reproved, store_chart
from samegrid.domain.charts.atlases import atlas_fingerprints
from samegrid.domain.charts.catalogue import checked_engine
from samegrid.domain.play.actions.opening import open_attempt
from samegrid.domain.play.models import Attempt
from samegrid.domain.play.source_registry import Extra, Source
from samegrid.domain.players.models import Player
from samegrid.domain.reviews.jobs import find_lesson
from samegrid.infra.workers import compute
from samegrid_games.fields import quote
from samegrid_solvers.tutors import tutor_named


class LessonSource(Source):
    key = "lesson"
    lesson: str = Field(description="A technique's name, for a chart that needs it.")
    game: str | None = None

    def open(self, player: Player, extras: Sequence[Extra]) -> Attempt:
        game = checked_engine(self.game).game
        if tutor_named(game.name).technique(self.lesson) is None:
            raise BadInput(Text("This game has no technique {name}.", name=quote(self.lesson)))
        sightings = player.sightings.filter(fingerprint__in=atlas_fingerprints(game.name))
        seen = set(sightings.values_list("fingerprint", flat=True))
        lesson = compute.importing.run(find_lesson, game.name, self.lesson, seen)
        if lesson is None:
            raise BadInput(
                Text("Few puzzles need this, and none turned up. Its help page has an example."),
                "no_lesson",
            )
        return open_attempt(player, reproved(store_chart(lesson.chart)), lesson.goal)
