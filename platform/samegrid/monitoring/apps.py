from django.apps import AppConfig


class MonitoringConfig(AppConfig):
    name = "samegrid.monitoring"

    def ready(self) -> None:
        from samegrid.monitoring import proof_failures  # noqa: F401 (connects its receivers)
