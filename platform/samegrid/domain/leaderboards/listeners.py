from samegrid.domain.leaderboards.atlas_totals import recount_atlas_totals
from samegrid.domain.leaderboards.publishing import publish_wherever_shown
from samegrid.domain.play.announcements import atlas_chart_finished
from samegrid.domain.play.models import FirstFinish
from samegrid.domain.players.announcements import player_renamed
from samegrid.domain.players.models import Player


@atlas_chart_finished.listener("count an atlas finish")
def count_atlas_finish(attempt_id: str) -> None:
    # Locked, or a merge could give it to another player between the reading and the counting.
    finish = FirstFinish.objects.filter(attempt=attempt_id).select_for_update(of=["self"])
    for player_id, game in finish.values_list("player", "chart__game"):
        recount_atlas_totals(player_id, [game])


@player_renamed.listener("show a name on leaderboards")
def show_new_name(player_id: str) -> None:
    for player in Player.objects.filter(id=player_id):
        publish_wherever_shown(player)
