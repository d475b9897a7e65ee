"""A player's emblem, from the pages' own drawings and in their light theme's colours."""

import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

from samegrid.domain.players.emblems import EmblemJson
from samegrid.services.cards.content import Emblem

_SHAPE = r'id="(\w+)"[^>]* d="([^"]+)"'
_COLOUR = r'colour="(\w+)"\]\s*{\s*--own: var\(--light, (#\w+)'


@cache
def _by_name(static_file: str, pattern: str) -> dict[str, str]:
    return dict(re.findall(pattern, Path(str(finders.find(static_file))).read_text("utf-8")))


def card_emblem(emblem: EmblemJson) -> Emblem:
    return Emblem(
        _by_name("samegrid/icons/emblems.svg", _SHAPE)[emblem["shape"]],
        _by_name("samegrid/css/emblems.css", _COLOUR)[emblem["colour"]],
    )
