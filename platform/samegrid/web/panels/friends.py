"""A player's friends, on the home page and on their own. More friends cost no more queries."""

from collections import defaultdict
from collections.abc import Collection
from functools import reduce
from operator import or_

from typing_extensions import TypedDict

from samegrid.base import clock
from samegrid.base.games import written_game
from samegrid.domain.challenges.tallies import Tally, tallies_of
from samegrid.domain.dailies.calendar import day_at
from samegrid.domain.dailies.queries import counting_for, dailies_on
from samegrid.domain.friends.serializers import FriendJson, FriendsJson, friends_json, friends_of
from samegrid.domain.inbox.serializers import ItemJson, waiting_json
from samegrid.domain.play.models import FirstFinish
from samegrid.domain.play.queries import last_game_of
from samegrid.domain.players.models import Player
from samegrid.web.naming import namesakes
from samegrid.web.panels.feeds import FeedJson
from samegrid.web.panels.people import ListedPlayerJson, listed_player
from samegrid.web.panels.rivalry import ScoreJson, score_json
from samegrid_games.registry import GAME_NAMES

_ON_HOME = 4


class DailyTimeJson(TypedDict):
    title: str
    time_ms: int


class FriendRowJson(TypedDict):
    player: ListedPlayerJson
    online: bool
    tally: ScoreJson
    today: list[DailyTimeJson]


class _RowsJson(TypedDict):
    rows: list[FriendRowJson]
    game: str
    """The one that Race beside a friend hosts."""
    feeds: list[FeedJson]


class HomeFriendsJson(_RowsJson):
    waiting: list[ItemJson]
    total: int


class FriendsPanelJson(_RowsJson, FriendsJson):
    pass


def home_friends_panel(player: Player, site_url: str) -> HomeFriendsJson:
    shown = _rows_json(player, friends_of(player.id))
    rows = sorted(shown["rows"], key=_interest, reverse=True)
    return {
        **shown,
        "rows": rows[:_ON_HOME],
        "total": len(rows),
        "waiting": waiting_json(player.id, _ON_HOME, site_url),
    }


def friends_panel(player: Player, site_url: str) -> FriendsPanelJson:
    lists = friends_json(player, site_url)
    return {**lists, **_rows_json(player, lists["friends"])}


def _interest(row: FriendRowJson) -> tuple[bool, bool, int]:
    tally = row["tally"]
    return row["online"], bool(row["today"]), tally["won"] + tally["tied"] + tally["lost"]


def _rows_json(player: Player, friends: list[FriendJson]) -> _RowsJson:
    if not friends:
        return {"rows": [], "game": GAME_NAMES[0], "feeds": []}
    ids = [friend["id"] for friend in friends]
    tallies, times, alike = tallies_of(player.id, ids), _todays_times(ids), namesakes(friends)
    rows: list[FriendRowJson] = [
        {
            "player": listed_player(friend, player.id, alike),
            "online": friend["online"],
            "tally": score_json(tallies.get(friend["id"], Tally())),
            "today": times.get(friend["id"], []),
        }
        for friend in friends
    ]
    return {"rows": rows, "game": last_game_of(player) or GAME_NAMES[0], "feeds": []}


def _todays_times(player_ids: Collection[str]) -> dict[str, list[DailyTimeJson]]:
    times: dict[str, list[DailyTimeJson]] = defaultdict(list)
    if dailies := dailies_on(day_at(clock.now())).values():
        todays = reduce(or_, map(counting_for, dailies))
        finishes = FirstFinish.objects.counted().filter(todays, player__in=player_ids)
        rows = finishes.order_by("chart__game").values_list("player", "chart__game", "time_ms")
        for player_id, game, time_ms in rows:
            times[player_id].append({"title": written_game(game), "time_ms": time_ms})
    return times
