"""A booklet's choices, which can be listed and checked without loading the PDF library."""

import re
from dataclasses import dataclass
from urllib.parse import urlencode

from samegrid_games.fields import quote
from samegrid_solvers.chart import Recipe

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
"""Width and height in points."""
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""Columns and rows, by puzzles a page."""
MAX_PUZZLES = 1000
LOCAL_SITE = "http://127.0.0.1:8000"

_SITE = re.compile(r"https?://(?!/)(?:(?![?#])[!-~]){1,150}", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class BookletOptions:
    """Raises ValueError."""

    paper: str = "a4"
    per_page: int = 4
    site_url: str = LOCAL_SITE

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise ValueError(f"the paper is {' or '.join(PAPERS)}, not {quote(self.paper)}")
        if self.per_page not in LAYOUTS:
            raise ValueError(f"a page holds 1, 2, 4 or 6 puzzles, not {quote(self.per_page)}")
        if not _SITE.fullmatch(self.site_url):
            raise ValueError(
                f"the site's address must be like https://example.org, not {quote(self.site_url)}"
            )

    def play_url(self, recipe: Recipe) -> str:
        """The play page refuses a booklet's link with no `v`, so no cut opens another puzzle."""
        query: dict[str, object] = {"from": "booklet", "size": recipe.size}
        if recipe.difficulty is not None:
            query["difficulty"] = recipe.difficulty
        query |= {"seed": recipe.seed, "v": recipe.generator}
        return f"{self.site_url.rstrip('/')}/play/{recipe.game}?{urlencode(query)}"


def check_length(puzzles: int) -> None:
    if not 1 <= puzzles <= MAX_PUZZLES:
        raise ValueError(f"a booklet holds 1 to {MAX_PUZZLES:,} puzzles, not {puzzles:,}")
