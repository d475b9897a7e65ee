"""Results, written as the scripts write them."""

from django import template

register = template.Library()


@register.filter
def recorded_time(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    if hours >= 48:
        return f"{hours // 24} days"
    if hours:
        return f"{hours}:{minutes:02}:{seconds:02}"
    return f"{minutes}:{seconds:02}.{ms // 100 % 10}"


@register.filter
def signed(difference: int) -> str:
    return f"{difference:+}".replace("-", "\N{MINUS SIGN}") if difference else "±0"
