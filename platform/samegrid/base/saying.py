"""Words a text in the language that is being spoken. shell/say.js does the same in the browser."""

import re
from typing import Any

from babel.lists import format_list
from babel.numbers import format_decimal

from samegrid.base.languages.choosing import spoken
from samegrid_games.texts import AnyOf, Counted, Text, Verbatim

__all__ = ["AnyOf", "Counted", "Text", "Verbatim", "ordinal", "say", "written"]

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def say(text: Text | str, /, **values: Any) -> str:
    """`say("…", name=…)` is short for `say(Text("…", name=…))`."""
    if isinstance(text, str):
        text = Text(text, **values)
    pattern = spoken().pattern_for(text)
    return pattern.format_map({name: written(value) for name, value in text.values.items()})


def written(value: object) -> str:
    """As it stands in a sentence."""
    language = spoken()
    match value:
        case Text():
            return say(value)
        case int():
            return format_decimal(value, locale=language.locale)
        case list() | tuple():
            items = [written(item) for item in value]
            return format_list(
                items, "or" if isinstance(value, AnyOf) else "standard", language.locale
            )
    plain = str(value)
    # Kept apart, a name or a size cannot reorder the words around it.
    is_mixed = language.direction == "rtl" or _RIGHT_TO_LEFT.search(plain)
    return f"\u2068{plain}\u2069" if is_mixed else plain


def ordinal(rank: int) -> str:
    """The contexts are Unicode's kinds of ordinal. Most languages have only "other"."""
    match spoken().locale.ordinal_form(rank):
        case "one":
            return say("ordinal one::{rank}st", rank=rank)
        case "two":
            return say("ordinal two::{rank}nd", rank=rank)
        case "few":
            return say("ordinal few::{rank}rd", rank=rank)
    return say("ordinal other::{rank}th", rank=rank)
