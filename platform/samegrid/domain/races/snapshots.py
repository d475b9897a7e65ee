"""A race at one version, and the part of it that each viewer may see."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Prefetch

from samegrid.base import clock
from samegrid.domain.charts.serializers import ChartJson, chart_json, public_seed
from samegrid.domain.play.histories import histories_of
from samegrid.domain.play.serializers import (
    brief_attempt_json,
    result_json,
)
from samegrid.domain.players.serializers import PlayerJson
from samegrid.domain.races.admission import Barrier, Lock, lock_of
from samegrid.domain.races.models import (
    MAX_PACERS,
    MAX_RACERS,
    EndReason,
    Entry,
    Kind,
    Mode,
    Race,
    Restriction,
    State,
    UnratedReason,
)
from samegrid.domain.races.names import host_json, racer_json
from samegrid.domain.races.removal import refusal_to_remove, removal_unrates
from samegrid.domain.races.serializers import (
    Position,
    RaceJson,
    RacerJson,
    RacerStatus,
    RematchJson,
    RoomJson,
    position_of,
)
from samegrid.domain.races.series import SeriesJson, least_first_to, series_json
from samegrid.domain.races.standings import places_of
from samegrid_games.history import History

_SHOWN_STATES = (State.RUNNING, State.FINISHED)
_RESTRICTIONS = Prefetch(
    "restrictions", Restriction.objects.select_related("player").order_by("id")
)


@dataclass(frozen=True)
class RaceSnapshot:
    race: Race
    entries: dict[str, Entry]
    """By player id, in the order of joining."""
    racers: list[RacerJson]
    host: PlayerJson
    series: SeriesJson
    rematch: RematchJson | None
    lock: Lock
    """The rematch's, once there is one."""
    chart: ChartJson | None
    """None before the start, like the histories, so that nothing here can leak it early."""
    histories: dict[str, History]
    """By attempt id."""

    def public(self, site_url: str) -> RaceJson:
        race = self.race
        return {
            "code": race.code,
            "kind": Kind(race.kind),
            "url": f"{site_url}/r/{race.code}",
            "game": race.game,
            "size": race.size,
            "difficulty": race.difficulty or None,
            "goal": race.goal,
            "mode": Mode(race.mode),
            "time_limit_s": race.time_limit_s,
            "seed": public_seed(race.chart) if race.chart else None,
            "custom": race.chart is not None and race.chart.recipe is None,
            "chart": race.chart_id if race.state == State.FINISHED else None,
            "rated": race.rated,
            "unrated_reason": UnratedReason(race.unrated_reason) if race.unrated_reason else None,
            "state": State(race.state),
            "version": race.version,
            "host": self.host,
            "hosting": False,
            "host_races": race.host_races,
            "room_for_a_pacer": self._has_room_for_a_pacer(),
            "locked": race.locked,
            "show_boards": race.show_boards,
            "series": self.series,
            "least_first_to": least_first_to(self.series),
            "barrier": self._barrier(None),
            "may_rematch": self._may_rematch(None),
            "removed": False,
            "removed_players": [],
            "removal_unrates": removal_unrates(race, self.entries),
            "server_now": clock.now(),
            "starts_at": race.starts_at,
            "ends_at": race.ends_at,
            "closes_at": race.closes_at and race.due_at,
            "end_reason": EndReason(race.end_reason) if race.end_reason else None,
            "next": race.next_id,
            "rematch": self.rematch,
            "room": self._room(None, site_url),
            "players": self.racers,
            "my_attempt": None,
        }

    def seen_by(self, player_id: str, site_url: str) -> RaceJson:
        race, view = self.race, self.public(site_url)
        view["removed"] = player_id in race.removed_ids
        view["barrier"] = self._barrier(player_id)
        view["may_rematch"] = self._may_rematch(player_id)
        view["room"] = self._room(player_id, site_url)
        if player_id == race.host_id:
            view["hosting"] = True
            view["removed_players"] = [
                racer_json(race, row.player) for row in race.restrictions.all() if row.removed
            ]
        if self.chart and (entry := self.entries.get(player_id)) and (attempt := entry.attempt):
            view["my_attempt"] = brief_attempt_json(attempt, self.chart, self.histories[attempt.id])
        return view

    def _room(self, player_id: str | None, site_url: str) -> RoomJson | None:
        if (room := self.race.room) is None:
            return None
        keeping = player_id is not None and player_id == room.keeper_id
        return {"code": room.code, "url": f"{site_url}/r/{room.code}", "keeping": keeping}

    def _barrier(self, player_id: str | None) -> Barrier | None:
        race = self.race
        if player_id in race.removed_ids:
            return "removed"
        is_in = player_id in self.entries or player_id == race.host_id
        if is_in or race.state != State.LOBBY or race.kind != Kind.HOSTED:
            return None
        if not self.lock.admits(player_id):
            return "locked"
        return "full" if len(self.entries) >= MAX_RACERS else None

    def _has_room_for_a_pacer(self) -> bool:
        is_open = self.race.kind == Kind.HOSTED and self.race.state == State.LOBBY
        pacers = sum(1 for racer in self.racers if racer["pacer"])
        return is_open and len(self.racers) < MAX_RACERS and pacers < MAX_PACERS

    def _may_rematch(self, player_id: str | None) -> bool:
        is_open = self.rematch is None or self.rematch["open"]
        return is_open and player_id not in self.race.removed_ids and self.lock.admits(player_id)

    @cached_property
    def finishers(self) -> set[str]:
        """The players who have earned a sight of the others' boards."""
        return {racer["id"] for racer in self.racers if racer["result"]}

    def positions(self) -> list[Position]:
        return [
            position_of(attempt.player_id, attempt.seq, self.histories[attempt.id])
            for entry in self.entries.values()
            if self.chart and (attempt := entry.attempt)
        ]


def race_snapshots(codes: Collection[str]) -> dict[str, RaceSnapshot]:
    """Reads each race afresh, and again if it changed between the reads of its parts."""
    parts: dict[str, tuple[Race, list[Entry]]] = {}
    for _ in range(5):
        races = Race.objects.filter(code__in=codes)
        whole = races.select_related("host", "chart", "next", "room").prefetch_related(
            _RESTRICTIONS
        )
        read = {race.code: (race, list[Entry]()) for race in whole}
        seats = Entry.objects.filter(race__in=list(read))
        for entry in seats.select_related("player", "attempt"):
            read[entry.race_id][1].append(entry)
        parts |= read
        versions = dict(races.values_list("code", "version"))
        codes = [code for code, (race, _) in read.items() if versions.get(code) != race.version]
        if not codes:
            break
    return {code: _snapshot(race, entries) for code, (race, entries) in parts.items()}


def _snapshot(race: Race, entries: list[Entry]) -> RaceSnapshot:
    chart, histories = None, {}
    if race.chart and race.state in _SHOWN_STATES:
        chart = chart_json(race.chart)
        histories = histories_of([entry.attempt for entry in entries if entry.attempt])
    seats = {entry.player_id: entry for entry in entries}
    racers = [
        _racer_json(race, seats, entry, rank)
        for entry, rank in zip(entries, places_of(race.mode, entries), strict=True)
    ]
    host, rematch = host_json(race, entries), _rematch_json(race.next) if race.next else None
    series, lock = series_json(race), lock_of(race.next or race)
    return RaceSnapshot(race, seats, racers, host, series, rematch, lock, chart, histories)


def _rematch_json(following: Race) -> RematchJson:
    is_open = following.state == State.LOBBY
    seats = following.entries.people().select_related("player") if is_open else []
    return {
        "players": [racer_json(following, entry.player) for entry in seats],
        "host_came": following.host_id is not None and following.host_awaited_since is None,
        "open": is_open,
    }


def _racer_json(
    race: Race, entries: dict[str, Entry], entry: Entry, rank_so_far: int | None
) -> RacerJson:
    attempt = entry.attempt
    result = result_json(attempt) if attempt else None
    status: RacerStatus = "present" if entry.away_since is None else "away"
    if result or entry.resigned:
        status = "finished" if result else "resigned"
    # In a race for speed, nobody who is still solving can overtake a finish.
    is_safe = result is not None and race.mode == Mode.SPEED
    return {
        **racer_json(race, entry.player),
        "pacer": entry.player.pacer,
        "attempt": entry.attempt_id if race.state in _SHOWN_STATES else None,
        "removed": entry.removed,
        "removable": bool(race.host_id)
        and not entry.removed
        and not refusal_to_remove(race, entries, entry),
        "name_hidden": entry.player_id in race.hidden_ids,
        "rating": None,
        "status": status,
        "ready": entry.ready or entry.player.pacer is not None,
        "practice_reason": (attempt and attempt.practice_reason) or None,
        "rank": entry.rank or (rank_so_far if is_safe else None),
        "rank_so_far": entry.rank or rank_so_far,
        "result": result,
    }
