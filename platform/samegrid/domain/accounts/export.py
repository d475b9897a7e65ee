"""Everything that the site holds about one player."""

from collections import defaultdict

from samegrid.base import clock
from samegrid.domain.challenges.models import Answer, Challenge
from samegrid.domain.charts.serializers import public_seed
from samegrid.domain.play.models import Move, PersonalBest
from samegrid.domain.play.serializers import result_json
from samegrid.domain.players.models import Player
from samegrid.domain.ratings.serializers import ratings_json
from samegrid_games.game import Json

_FORMAT_VERSION = 1


def all_data(player: Player) -> Json:
    user = player.user
    finish_fields = ("time_ms", "score", "undone", "held", "superseded", "finished_at")
    return {
        "format": _FORMAT_VERSION,
        "exported_at": clock.now(),
        "player": {"id": player.id, "name": player.name, "created_at": player.created_at},
        "account": user and {"username": user.username, "email": user.email},
        "tokens": list(player.tokens.values("label", "created_at")),
        "attempts": _attempts(player),
        "first_finishes": list(player.first_finishes.values("attempt", "chart", *finish_fields)),
        "personal_bests": list(
            PersonalBest.objects.filter(player=player).values("chart", "goal", "fewest")
        ),
        "seen": list(player.sightings.values("fingerprint", "seen_at", "revealed_at", "hinted_at")),
        "races": list(player.entries.values("race", "attempt", "rank", "resigned")),
        "challenges_sent": list(
            Challenge.objects.filter(attempt__player=player).values("code", "attempt", "created_at")
        ),
        "challenges_answered": list(
            Answer.objects.filter(attempt__player=player).values(
                "challenge", "claimed_score", "attempt"
            )
        ),
        "ratings": ratings_json(player),
        "clubs": list(player.memberships.values("club", "club__name", "joined_at")),
    }


def _attempts(player: Player) -> list[Json]:
    moves = defaultdict(list)
    for move in Move.objects.filter(attempt__player=player).order_by("seq").iterator():
        moves[move.attempt_id].append({"seq": move.seq, "at_ms": move.at_ms, "move": move.data})
    # A race's puzzle is not the player's to see during the countdown.
    started = player.attempts.filter(started_at__lte=clock.now()).select_related("chart")
    return [
        {
            "id": attempt.id,
            "chart": attempt.chart_id,
            "puzzle": attempt.chart.puzzle,
            "difficulty": attempt.chart.difficulty,
            "seed": public_seed(attempt.chart),
            "asked_difficulty": attempt.chart.asked_difficulty or None,
            "goal": attempt.goal,
            "started_at": attempt.started_at,
            "practice_reason": attempt.practice_reason or None,
            "result": result_json(attempt),
            "moves": moves[attempt.id],
        }
        for attempt in started.order_by("started_at")
    ]
