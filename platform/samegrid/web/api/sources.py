"""The sources of a chart that `POST attempts` takes, gathered from their nouns."""

from samegrid.domain.challenges import sources as challenges
from samegrid.domain.clubs import sources as clubs
from samegrid.domain.dailies import sources as dailies
from samegrid.domain.levels import sources as levels
from samegrid.domain.play import sources as play
from samegrid.domain.play.source_registry import SourceRegistry
from samegrid.domain.replays import sources as replays
from samegrid.domain.reviews import sources as reviews

SOURCES = SourceRegistry(
    default=play.FreshSource,
    sources=(
        play.SeedSource,
        play.AtlasSource,
        play.SuppliedSource,
        play.PlayedSource,
        play.KeepSolvingSource,
        levels.LevelSource,
        reviews.LessonSource,
        dailies.DailySource,
        replays.ReplaySource,
        replays.GhostSource,
        challenges.ChallengeSource,
        challenges.ChallengeBackSource,
        clubs.SetChartSource,
    ),
    extras=(play.FromBooklet, challenges.ClaimedScore),
)
AttemptRequest = SOURCES.request_model("AttemptRequest")
