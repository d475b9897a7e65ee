from samegrid.infra.announcements.announcement import Announcement

set_chart_opened = Announcement()
"""By the set chart's id, once, when its members can start it. It may since have been withdrawn."""

pupil_dismissed = Announcement()
"""By the player's id. A pupil or a team has lost its club, and with it every way in."""

result_ruled_on = Announcement()
"""By the attempt's id. An owner has held or released it for their club."""
