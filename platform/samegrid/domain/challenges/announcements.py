from samegrid.infra.announcements.announcement import Announcement

answered_with_earlier_finish = Announcement()
"""By the attempt's id. Its player has replied to a challenge with it."""
