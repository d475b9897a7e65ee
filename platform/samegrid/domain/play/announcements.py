from samegrid.infra.announcements.announcement import Announcement

atlas_chart_finished = Announcement()
"""By the attempt's id. A first finish on an atlas's chart was stored, or its standing changed."""

racer_judged = Announcement()
"""By the attempt's id. The check, or an operator, has said whether a racer's result is held."""

solo_finish_judged = Announcement()
"""By the attempt's id. A finish outside a race has its verdict, or a new one."""
