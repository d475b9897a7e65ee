from django.apps import AppConfig
from django.db.models.signals import post_delete, post_save


class ClubsConfig(AppConfig):
    name = "samegrid.domain.clubs"

    def ready(self) -> None:
        from samegrid.domain.clubs.announcing import announce_club_of
        from samegrid.domain.clubs.models import Club, Membership, SetChart

        for model in (Club, Membership, SetChart):
            post_save.connect(announce_club_of, model)
            post_delete.connect(announce_club_of, model)
