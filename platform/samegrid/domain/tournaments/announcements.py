from samegrid.infra.announcements.announcement import Announcement

tournament_starting = Announcement()
"""By the tournament's code, once. Its scheduled start is near."""

tournament_finished = Announcement()
"""By the tournament's code, once. A later verdict can still correct its table."""

table_corrected = Announcement()
"""By the code of a tournament that is over. Its table may have changed."""

club_tournament_opened = Announcement()
"""By the tournament's code, once, when one is made for a club."""
