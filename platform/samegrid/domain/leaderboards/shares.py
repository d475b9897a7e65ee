"""The codes in the links to a player's day and to a weekly table.

A code is signed, so it cannot be guessed or turned to another player, day or club, and nothing is
stored. It stops working when its maker is deleted, leaves the club or is kept from sharing.
"""

import re
from datetime import date
from typing import Literal, TypeAlias

from django.utils.crypto import constant_time_compare, salted_hmac

from samegrid.base.errors import NotFound
from samegrid.base.saying import Text
from samegrid.domain.leaderboards.week import Circle
from samegrid.domain.players.models import Player

Subject: TypeAlias = Literal["day", "week"]

_GONE = Text("This link does not work. Ask its sender for a new one.")
_SIGNATURE_LENGTH = 16
_CODE = re.compile(r"([0-9a-f-]+)-([0-9a-f]+)")


def _signature(subject: Subject, named: str) -> str:
    signed = salted_hmac(f"shared {subject}", named, algorithm="sha256")
    return signed.hexdigest()[:_SIGNATURE_LENGTH]


def share_code(subject: Subject, circle: Circle, day: date) -> str:
    club = [circle.club.id] if circle.club else []
    named = "-".join([f"{day:%Y%m%d}", circle.player.id, *club])
    return f"{named}-{_signature(subject, named)}"


def read_share_code(subject: Subject, code: str) -> tuple[Circle, date]:
    found = _CODE.fullmatch(code)
    if not (found and constant_time_compare(found[2], _signature(subject, found[1]))):
        raise NotFound(_GONE)
    day, player_id, *club = found[1].split("-")
    maker = Player.objects.filter(id=player_id).select_related("merged_into").first()
    player = maker and (maker.merged_into or maker)
    if player is None or player.retired or player.kept_from_sharing:
        raise NotFound(_GONE)
    try:
        return Circle.of(player, club[0] if club else None), date.fromisoformat(day)
    except NotFound:
        raise NotFound(_GONE) from None
