"""What a daily's result says first, and the button that leads on through the day."""

from samegrid.base.saying import Counted, say
from samegrid.domain.dailies.outcomes import KEEPS_STREAK
from samegrid.domain.dailies.serializers import DailyFinishJson, daily_finish
from samegrid.domain.levels.queries import is_newcomer
from samegrid.domain.players.models import Player
from samegrid.web.games import game_label
from samegrid.web.panels.finish import Finish
from samegrid.web.panels.headline import Headline, MainButtonJson


def daily_headline(finish: Finish) -> Headline | None:
    daily = daily_finish(finish.attempt.player, finish.attempt)
    if daily is None or daily["outcome"] == "archive":
        return None
    main, count = _way_on(finish.attempt.player, daily), len(daily["todays"])
    if daily["repeat"] or daily["outcome"] not in KEEPS_STREAK:
        return Headline(main=main)
    solved, days = count - daily["left"], daily["days_running"]
    won = Counted(
        "You won {count} point for the week.",
        "You won {count} points for the week.",
        daily["points"],
    )
    detail = say(won) if daily["points"] else ""
    if daily["is_today"] and solved == count:
        title = say(Counted("{count} daily solved", "All {count} dailies solved", count))
        return Headline(title, detail, celebrates=True, main=main)
    # It is the day's first finish that lengthens the streak.
    if days > 1 and solved <= 1:
        title = say(Counted("{count}-day streak", "{count}-day streak", days))
        return Headline(title, detail, celebrates=True, main=main)
    if daily["is_today"]:
        title = say("{solved} of {total} dailies solved", solved=solved, total=count)
        return Headline(title, detail, main=main)
    return Headline(main=main)


def _way_on(player: Player, daily: DailyFinishJson) -> MainButtonJson:
    if (step := daily["next"]) is None:
        return {"does": "visit", "label": say("See your day"), "url": "/daily#result"}
    game = step["game"]
    label = say("Next daily: {game}", game=game_label(game))
    # The day's one ranked try must not be spent on reading the rules.
    if is_newcomer(player, game):
        return {"does": "visit", "label": label, "url": f"/learn/{game}?daily"}
    return {"does": "open", "label": label, "request": {"game": game, "daily": True}}
