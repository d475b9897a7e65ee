from samegrid.infra.announcements.announcement import Announcement

rush_answered = Announcement()
"""By the run's code, once. A run that took up a challenge is over."""
