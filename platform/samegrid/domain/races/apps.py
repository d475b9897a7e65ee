from django.apps import AppConfig


class RacesConfig(AppConfig):
    name = "samegrid.domain.races"

    def ready(self) -> None:
        from samegrid.domain.players.actions import renamed
        from samegrid.domain.races.actions.seats import show_new_name

        renamed.connect(show_new_name)
