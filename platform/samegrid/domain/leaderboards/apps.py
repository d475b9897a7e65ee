from django.apps import AppConfig


class LeaderboardsConfig(AppConfig):
    name = "samegrid.domain.leaderboards"

    def ready(self) -> None:
        from samegrid.domain.leaderboards.announcing import announce_wherever_shown
        from samegrid.domain.players.actions import renamed

        renamed.connect(announce_wherever_shown)
