from samegrid.infra.announcements.announcement import Announcement

items_made = Announcement()
"""By the least and the greatest id, as "7 12": once for all, since an event may make a thousand.
Some may have been deleted since, and an item of another event may lie between them."""
