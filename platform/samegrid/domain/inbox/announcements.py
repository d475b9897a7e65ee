from samegrid.infra.announcements.announcement import Announcement

item_made = Announcement()
"""By the item's id, once for each. A listener may find that it has been deleted since."""
