"""The names that the site gives tournaments and teams: stored in English, worded for each reader.

The pages do the same, in shell/net/stand-in-names.js and pages/tournament/words.js.
"""

import re

from samegrid.base.saying import Text, say

_TITLES = (
    Text("Tournament"),
    Text("Rush"),
    Text("Daily Rush"),
    Text("Quick cup"),
    Text("All four games"),
    Text("First lesson"),
)


def stored_title(asked: str) -> str:
    """A page offers these titles in its own language."""
    return next((str(title) for title in _TITLES if say(title) == asked), asked)


def written_title(stored: str) -> str:
    return next((say(title) for title in _TITLES if str(title) == stored), stored)


def numbered_team(number: int) -> Text:
    return Text("Team {number}", number=number)


def written_team(stored: str) -> str:
    """Only to be shown: the API knows a team by its stored name."""
    numbered = re.fullmatch("Team ([1-9][0-9]?)", stored)
    return say(numbered_team(int(numbered[1]))) if numbered else stored
