"""Who watches a finish in order to hold or release it, and so need not wait for its contest."""

from django.http import HttpRequest

from samegrid.base.ids import read_id
from samegrid.domain.disputes.queries import rules_for_a_club
from samegrid.domain.play.models import Attempt
from samegrid.domain.players.models import Player
from samegrid.web.operators.admission import rules_on_results


def is_there_to_rule(request: HttpRequest, viewer: Player | None, attempt_id: str) -> bool:
    if rules_on_results(request):
        return True
    others = Attempt.objects.filter(id=read_id(attempt_id)).exclude(player=viewer)
    finish = others.select_related("chart", "player").first()
    return viewer is not None and finish is not None and rules_for_a_club(viewer, finish)
