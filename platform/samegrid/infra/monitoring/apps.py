from django.apps import AppConfig


class MonitoringConfig(AppConfig):
    name = "samegrid.infra.monitoring"

    def ready(self) -> None:
        from samegrid.infra.monitoring import proof_failures  # noqa: F401 (connects its receivers)
