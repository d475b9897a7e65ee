from django.apps import AppConfig


class LeaderboardsConfig(AppConfig):
    name = "samegrid.leaderboards"

    def ready(self) -> None:
        from samegrid.leaderboards.announcing import announce_wherever_shown
        from samegrid.players.actions import renamed

        renamed.connect(announce_wherever_shown)
