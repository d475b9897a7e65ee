"""The options by which `generate` and `atlas` write charts, and the writing itself."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import BinaryIO

import click

from samegrid import puzzles
from samegrid.cli.console import emit
from samegrid.printing.options import LAYOUTS, LOCAL_SITE, PAPERS, BookletOptions, check_length
from samegrid_games.fields import quote
from samegrid_games.game import AnyGame, Json

_WITH_SOLUTIONS = ("json", "text", "pdf")

_OPTIONS = (
    click.option(
        "--format",
        "format_name",
        metavar="FORMAT",
        help="json, text, pdf, or the game's own: tatham for Futoshiki, puzzlink for Compass. "
        "[default: text on a terminal, pdf for a .pdf file, else json]",
    ),
    click.option("--solutions", is_flag=True, help="Add the solutions. A PDF always has them."),
    click.option("--output", "-o", metavar="FILE", help="Write here, once the run has finished."),
    click.option(
        "--paper",
        type=click.Choice(list(PAPERS), case_sensitive=False),
        default="a4",
        show_default=True,
        help="A PDF's paper.",
    ),
    click.option(
        "--per-page",
        type=click.Choice(list(LAYOUTS)),
        default=4,
        show_default=True,
        help="Puzzles on each page of a PDF.",
    ),
    click.option(
        "--site-url",
        metavar="URL",
        envvar="SAMEGRID_PUBLIC_URL",
        default=LOCAL_SITE,
        help=f"The site in a PDF's QR codes. [default: SAMEGRID_PUBLIC_URL, else {LOCAL_SITE}]",
    ),
)


def writing_options(function: Callable[..., None]) -> Callable[..., None]:
    """Adds the options that make a ChartWriter."""
    for option in reversed(_OPTIONS):
        function = option(function)
    return function


@dataclass(frozen=True)
class ChartWriter:
    format_name: str | None
    solutions: bool
    output: str | None
    paper: str
    per_page: int
    site_url: str

    @property
    def is_on_terminal(self) -> bool:
        return self.output in (None, "-") and sys.stdout.isatty()

    @property
    def format(self) -> str:
        if self.format_name is not None:
            return self.format_name.strip().lower()
        if self.output and self.output.lower().endswith(".pdf"):
            return "pdf"
        return "text" if self.is_on_terminal else "json"

    @property
    def wants_solutions(self) -> bool:
        return self.solutions or self.format == "pdf"

    def check(self, game: AnyGame, count: int) -> None:
        """Raises ValueError before any work is done."""
        formats = [*_WITH_SOLUTIONS, *(line_format.name for line_format in game.line_formats)]
        if self.format not in formats:
            raise ValueError(
                f"{game.title}'s formats are {', '.join(formats)}, not {quote(self.format)}"
            )
        if self.solutions and self.format not in _WITH_SOLUTIONS:
            raise ValueError(f"the {self.format} format has no place for --solutions")
        if self.format == "pdf":
            check_length(count)
            BookletOptions(self.paper, self.per_page, self.site_url)
            if self.is_on_terminal:
                raise ValueError("a PDF cannot be shown here; name a file with --output")

    def write(self, charts: Iterable[Json], stream: BinaryIO) -> None:
        if self.format == "pdf":
            stream.write(
                puzzles.booklet(
                    charts, paper=self.paper, per_page=self.per_page, site_url=self.site_url
                )
            )
            stream.flush()
            return
        for chart in charts:
            emit(stream, puzzles.write(chart, self.format), self.format)
