"""A player's day and a weekly table, as they are passed on: a text, a link and a card."""

from datetime import date

from typing_extensions import TypedDict

from samegrid.base.dates import written_day
from samegrid.base.saying import Counted, say
from samegrid.domain.leaderboards.shares import Subject, share_code
from samegrid.domain.leaderboards.week import Circle
from samegrid.services.cards.content import DayCard, DayLine, WeekCard


class ShareableJson(TypedDict):
    text: str
    url: str
    card_path: str
    """A path, since the site may be open under another name than its public one."""


def share_json(
    subject: Subject, circle: Circle, day: date, text: str, site_url: str
) -> ShareableJson | None:
    if circle.player.kept_from_sharing:
        return None
    path = f"/{subject}/{share_code(subject, circle, day)}"
    return {"text": text, "url": site_url + path, "card_path": f"{path}/card.png"}


def day_text(card: DayCard) -> str:
    """It says nothing of any puzzle but how long it took."""
    streak = say(Counted("{count}-day streak", "{count}-day streak", card.streak))
    title = say("Samegrid Daily No. {number}", number=str(card.number))
    return "\n".join(
        [
            f"{title} · {written_day(card.day)}",
            *(f"{_square(line)} {line.title}: {line.words}" for line in card.lines),
            _points(card.points) + (f" · 🔥 {streak}" if card.streak else ""),
        ]
    )


def _points(count: int) -> str:
    return say(Counted("{count} point", "{count} points", count))


def _square(line: DayLine) -> str:
    return "🟦" if line.points else "🟨" if line.solved else "⬜"


def week_text(card: WeekCard) -> str:
    return "\n".join(
        [
            say(
                "Samegrid, week of {date}: {name}", date=written_day(card.first_day), name=card.name
            ),
            *(f"{line.rank}. {line.name}: {_points(line.points)}" for line in card.lines),
        ]
    )
