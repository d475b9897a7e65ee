from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.models.signals import post_migrate, pre_migrate

from samegrid.domain.leaderboards.large import triggers


class LeaderboardsConfig(AppConfig):
    name = "samegrid.domain.leaderboards"

    def ready(self) -> None:
        pre_migrate.connect(self._drop_triggers, sender=self)
        post_migrate.connect(self._drop_unkept_surveys, sender=self)

    def _drop_triggers(self, plan: list[Any], **_: Any) -> None:
        """SQLite cannot rebuild a table that another's trigger names."""
        if plan:
            triggers.drop()

    def _drop_unkept_surveys(self, **_: Any) -> None:
        """After a migration or a restore. Each is asked for again when it is next read."""
        survey = self.get_model("Survey")
        exists = survey._meta.db_table in connection.introspection.table_names()
        if exists and not triggers.are_installed():
            survey._default_manager.all().delete()
