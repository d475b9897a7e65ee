from samegrid.infra.announcements.announcement import Announcement

race_finished = Announcement()
"""By the race's code. Its places are stored."""
