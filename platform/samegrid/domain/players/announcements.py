from samegrid.infra.announcements.announcement import Announcement

player_renamed = Announcement()
"""By the player's id. Their name has been changed, hidden, shown again or erased."""
