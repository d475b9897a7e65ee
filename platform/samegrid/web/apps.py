from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class WebConfig(AppConfig):
    name = "samegrid.web"

    def ready(self) -> None:
        from samegrid.web.sessions.signing_in import renew_key

        user_logged_in.connect(renew_key)
