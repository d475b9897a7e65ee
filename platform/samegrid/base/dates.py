"""The site's one way of writing a date, which shell/ui/local-times.js follows."""

from datetime import date


def written_day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"
