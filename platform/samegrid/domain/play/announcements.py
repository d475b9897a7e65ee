from samegrid.infra.announcements.announcement import Announcement

atlas_chart_finished = Announcement()
"""By the attempt's id. A first finish on an atlas's chart was stored, or released from its hold."""
