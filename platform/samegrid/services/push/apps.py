from django.apps import AppConfig


class PushSendingConfig(AppConfig):
    name = "samegrid.services.push"
    label = "push_sending"  # The noun has "push".
