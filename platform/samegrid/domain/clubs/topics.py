"""Tells a club's open pages that it has changed, whether by an action or in the admin site."""

from samegrid.domain.clubs.models import Club, Membership, Ruling, SetChart
from samegrid.infra.events import publish_change


def club_topic(club_id: str) -> str:
    return f"club.{club_id}"


def publish_club(club_id: str) -> None:
    publish_change(club_topic(club_id))


def publish_club_of(instance: Club | Membership | Ruling | SetChart, **_: object) -> None:
    publish_club(instance.id if isinstance(instance, Club) else instance.club_id)
