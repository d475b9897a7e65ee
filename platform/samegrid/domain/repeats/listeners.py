from django.db.models.signals import post_delete, post_save

from samegrid.domain.clubs.topics import publish_club
from samegrid.domain.repeats.actions import go_on_from
from samegrid.domain.repeats.models import Repeat
from samegrid.domain.tournaments.announcements import tournament_finished


@tournament_finished.listener("make next week's tournament")
def make_next_week(code: str) -> None:
    go_on_from(code)


def _show_in_club(instance: Repeat, **_: object) -> None:
    publish_club(instance.club_id)


post_save.connect(_show_in_club, Repeat)
post_delete.connect(_show_in_club, Repeat)
