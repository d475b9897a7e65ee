from samegrid.domain.play.announcements import racer_judged
from samegrid.domain.players.announcements import player_renamed
from samegrid.domain.races.actions.course import save_change
from samegrid.domain.races.models import Race, State


@player_renamed.listener("show a name in races")
def show_new_name(player_id: str) -> None:
    """In the races that are under way, and in those that anyone still has open."""
    shown = Race.objects.involving([player_id]).exclude(state=State.FINISHED, presences=None)
    for race in shown.select_for_update(no_key=True).order_by("code"):
        save_change(race)


@racer_judged.listener("show a verdict in its race")
def show_verdict(attempt_id: str) -> None:
    for race in Race.objects.filter(entries__attempt=attempt_id).select_for_update(
        no_key=True, of=["self"]
    ):
        save_change(race)
