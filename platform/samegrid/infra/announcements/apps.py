from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class AnnouncementsConfig(AppConfig):
    name = "samegrid.infra.announcements"

    def ready(self) -> None:
        """Every process knows every app's listeners and tasks, whichever of them it starts."""
        autodiscover_modules("listeners", "tasks")
