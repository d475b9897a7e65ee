from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "samegrid.accounts"

    def ready(self) -> None:
        from samegrid.accounts.sessions import renew_key

        user_logged_in.connect(renew_key)
