from django.apps import AppConfig


class RacesConfig(AppConfig):
    name = "samegrid.races"

    def ready(self) -> None:
        from samegrid.players.actions import renamed
        from samegrid.races.actions.seats import show_new_name

        renamed.connect(show_new_name)
