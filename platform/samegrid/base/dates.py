"""The site's one way of writing a date, which shell/ui/local-times.js follows."""

from datetime import date

from babel.dates import format_date, format_skeleton

from samegrid.base.languages.choosing import spoken


def written_day(day: date, parts: str = "yMMMd") -> str:
    """`parts` is a Unicode date skeleton, such as "yMMMM" or "MMMEd". The language orders them."""
    return format_skeleton(parts, date(day.year, day.month, day.day), locale=spoken().locale)


def written_weekday(day: date) -> str:
    return format_date(day, "cccc", locale=spoken().locale)
