from samegrid.infra.announcements.announcement import Announcement

tournament_starting = Announcement()
"""By the tournament's code, once. Its scheduled start is near."""

tournament_finished = Announcement()
"""By the tournament's code, once. A later verdict can still correct its table."""
