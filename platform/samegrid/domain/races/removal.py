"""Whom a host may remove. A host who races must gain nothing by it."""

from collections.abc import Mapping

from samegrid.base.errors import BadInput, Refusal, WrongState
from samegrid.base.saying import Text
from samegrid.domain.races.models import Entry, Race, State

_UNDER_WAY = (State.COUNTDOWN, State.RUNNING)


def refusal_to_remove(race: Race, entries: Mapping[str, Entry], entry: Entry) -> Refusal | None:
    """`entries` are by player id."""
    if entry.player_id == race.host_id:
        return BadInput(Text("You cannot remove yourself. Leave instead."))
    if entry.player.pacer and race.state != State.LOBBY:
        return WrongState(Text("A computer rival can be removed only before the start."), "started")
    if race.host_id not in entries:
        return None
    if entry.finished:
        return WrongState(
            Text("You raced them, so their finish stands. You can hide their name."), "finished"
        )
    if _host_races_for_a_rating(race, entries) and entry.started_as_account:
        return WrongState(
            Text(
                "You are racing them for a rating. You can hide their name, "
                "or remove them afterwards."
            ),
            "racing",
        )
    return None


def removal_unrates(race: Race, entries: Mapping[str, Entry]) -> bool:
    """It does only while it takes nothing from anyone, and saves the host from nothing."""
    return (
        race.rated
        and race.state in _UNDER_WAY
        and not _host_races_for_a_rating(race, entries)
        and not any(entry.finished and not entry.player.pacer for entry in entries.values())
    )


def _host_races_for_a_rating(race: Race, entries: Mapping[str, Entry]) -> bool:
    seat = entries.get(race.host_id or "")
    return race.rated and race.state in _UNDER_WAY and bool(seat and seat.started_as_account)
