"""The JSON that a page comes with, from which its script draws."""

import json
import re


def embedded(page, name="panel"):
    """None if the page has none of that name."""
    found = re.search(f'<script id="data-{name}" type="application/json">(.*?)</script>', page)
    return found and json.loads(found[1])


def rows_of(table):
    """The place, the name and the figures of each row of a leaderboard."""
    rows = table["rows"] + table["unplaced"]
    return [(row["place"], row["player"]["name"], *row["cells"]) for row in rows]
