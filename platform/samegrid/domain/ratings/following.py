"""Only an account has ratings, so a guest has none to merge."""

from django.db.models import F, Q

from samegrid.domain.players.models import Player
from samegrid.domain.players.references import Following, Keeps, Reference
from samegrid.domain.races.announcements import race_finished
from samegrid.domain.races.models import State
from samegrid.domain.ratings.models import Rating, RatingChange, Stake, WaitingRace
from samegrid.domain.ratings.serializers import ratings_json
from samegrid.domain.ratings.topics import ratings_topic
from samegrid.infra import events
from samegrid_games.game import Json


def _delete(player: Player) -> None:
    _keep_stakes(player)
    for game in player.ratings.values_list("game", flat=True):
        events.publish_change(ratings_topic(game))
    player.ratings.all().delete()
    RatingChange.objects.filter(entry__player=player).delete()


def _keep_stakes(player: Player) -> None:
    """So that the account's rivals are still rated, in the races that have yet to be."""
    waiting = Q(race__in=race_finished.unheard()) | Q(race__in=WaitingRace.objects.values("race"))
    unrated = ~Q(race__state=State.FINISHED) | waiting
    for entry in player.entries.filter(unrated, started_as_account=True).select_related("race"):
        rating = player.ratings.filter(game=entry.race.game).first() or Rating()
        Stake.objects.create(entry=entry, mu=rating.mu, sigma=rating.sigma)


def _export(player: Player) -> Json:
    """The history in `ratings` has only the latest changes."""
    changes = RatingChange.objects.filter(entry__player=player).order_by("at", "entry")
    return {
        "ratings": ratings_json(player),
        "skills": list(player.ratings.values("game", "mu", "sigma")),
        "rating_changes": list(changes.values("before", "after", "at", race=F("entry__race"))),
    }


FOLLOWING = Following(
    references=(
        Reference(Rating),
        Reference(RatingChange, "entry__player"),
        Reference(Stake, "entry__player"),
        Reference(WaitingRace, "race__host", keeps=Keeps.NOT_AT_ALL),
    ),
    merge=None,
    delete=_delete,
    export=_export,
)
