from samegrid.infra.announcements.announcement import Announcement

player_renamed = Announcement()
"""By the player's id. The name or the emblem that others see has changed."""
