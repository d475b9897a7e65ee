from samegrid.infra.announcements.announcement import Announcement

friend_requested = Announcement()
"""By the request's id."""
