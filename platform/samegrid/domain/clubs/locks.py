"""Clubs' rows as locks. They are taken after those of players."""

from samegrid.base.errors import NotFound
from samegrid.base.saying import Text
from samegrid.domain.clubs.models import Club


def locked_club(club: Club) -> Club:
    """The club as it now is."""
    if current := Club.objects.select_for_update().filter(id=club.id).first():
        return current
    raise NotFound(Text("That club has been deleted."))
