"""The site's one way of writing a date, which shell/ui/local-times.js follows."""

from datetime import date

from django.utils import dateformat


def written_day(day: date) -> str:
    return dateformat.format(day, "j M Y")
