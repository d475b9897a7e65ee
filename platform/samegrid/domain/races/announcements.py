from samegrid.infra.announcements.announcement import Announcement

race_started = Announcement()
"""By the race's code. A hosted race's countdown has begun."""

race_finished = Announcement()
"""By the race's code. Its places are stored."""
