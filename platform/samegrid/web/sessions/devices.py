"""The guests who share a browser. One plays, and the earlier ones wait to be chosen again.

Each has a shelf, which begins the keys of their saves in that browser. The first guest's is "".
"""

from django.contrib.sessions.backends.base import SessionBase

from samegrid.base.errors import NotFound
from samegrid.base.ids import new_id
from samegrid.base.saying import Text
from samegrid.domain.players.models import Player
from samegrid.domain.players.queries import guests
from samegrid.web.sessions.identity import guest_in, player_in
from samegrid.web.sessions.store import EARLIER_KEY, GUEST_KEY, SHELF_KEY


def guest_shelf(session: SessionBase) -> str:
    """That of the present guest or, if there is none, of the next one to be made."""
    return str(session.get(SHELF_KEY, ""))


def earlier_guests(session: SessionBase) -> list[Player]:
    """The last to have played first."""
    shelves = session.get(EARLIER_KEY, {})
    found = guests().in_bulk(list(shelves))
    return [found[key] for key in reversed(shelves) if key in found]


def waiting_guest(session: SessionBase, player: Player) -> Player | None:
    """The guest who made way for `player`, if that is the account signed in here."""
    is_signed_in_here = player.user_id is not None and player_in(session) == player
    return guest_in(session) if is_signed_in_here else None


def require_guest_here(session: SessionBase, player_id: str) -> Player:
    for guest in (guest_in(session), *earlier_guests(session)):
        if guest and guest.id == player_id:
            return guest
    raise NotFound(Text("That player is not on this device."))


def change_guest(session: SessionBase, guest: Player) -> None:
    """`guest` plays from now on, and the one who did waits."""
    shelves = _shelves(session)
    session[SHELF_KEY] = shelves.pop(guest.id, f"guest:{new_id()}:")
    session[GUEST_KEY], session[EARLIER_KEY] = guest.id, shelves


def set_guest_aside(session: SessionBase) -> None:
    """They wait with the earlier ones, so that nobody is playing once a pupil has left."""
    session[EARLIER_KEY] = _shelves(session)
    session[SHELF_KEY] = f"guest:{new_id()}:"
    session.pop(GUEST_KEY, None)


def forget_departed(session: SessionBase) -> None:
    """Those who have become accounts, or been merged or deleted."""
    shelves = _shelves(session)
    if shelves.pop(session.get(GUEST_KEY, ""), None) is None:
        session.pop(GUEST_KEY, None)
    session[EARLIER_KEY] = shelves


def _shelves(session: SessionBase) -> dict[str, str]:
    """By id, for all who are still guests, with the present one last."""
    shelves = {**session.get(EARLIER_KEY, {}), session.get(GUEST_KEY, ""): guest_shelf(session)}
    still_guests = guests().in_bulk(list(shelves))
    return {key: shelf for key, shelf in shelves.items() if key in still_guests}
