"""Drawing on a PDF's pages, in points from the top left corner as figures are."""

import io
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from threading import Lock
from typing import Literal, NamedTuple

import segno
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from samegrid.printing.fonts import BOLD, REGULAR, font_bytes
from samegrid_games.figure import Circle, Figure, Ink, Line, Point, Polygon, Shape, Text

_GREYS = {"black": 0, "white": 1}
_THINNEST = 0.3
"""In points. Printers drop finer lines."""
_font_lock = Lock()
"""All documents share a font's reader, and its place in the file."""


@cache
def _register_fonts() -> None:
    """They are embedded: a reader's stand-in for Helvetica may be wider than was measured."""
    for name in (REGULAR, BOLD):
        registerFont(TTFont(name, io.BytesIO(font_bytes(name))))


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height


class Pen:
    def __init__(self, paper: tuple[float, float], title: str) -> None:
        self._file = io.BytesIO()
        self._height = paper[1]
        with _font_lock:
            _register_fonts()
        self._canvas = Canvas(
            self._file,
            paper,
            invariant=True,
            lang="en",
            initialFontName=REGULAR,  # type: ignore[arg-type]  # The stub takes it for a number.
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor("Samegrid")
        self._canvas.setCreator("Samegrid")
        self._canvas.setSubject("Logic puzzles")

    def end_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        with _font_lock:
            self._canvas.save()
        return self._file.getvalue()

    def write(
        self,
        at: Point,
        text: str,
        size: float,
        *,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "left",
    ) -> float:
        """`at` is on the baseline. Returns the text's width."""
        font = BOLD if bold else REGULAR
        width = self._canvas.stringWidth(text, font, size)
        shift = {"left": 0, "centre": width / 2, "right": width}[align]
        self._canvas.setFont(font, size)
        self._canvas.setFillGray(0)
        self._canvas.drawString(at[0] - shift, self._height - at[1], text)
        return width

    def paragraph(self, at: Point, text: str, size: float, width: float) -> None:
        """Wrapped, and made smaller if one word would not fit."""
        longest = max(self._canvas.stringWidth(word, REGULAR, 1) for word in text.split())
        size = min(size, width / longest)
        for number, line in enumerate(simpleSplit(text, REGULAR, size, width)):
            self.write((at[0], at[1] + 1.35 * size * number), line, size)

    def rule(self, left: float, right: float, y: float, width: float) -> None:
        self._path([(left, y), (right, y)], width, None, closed=False)

    def figure(self, figure: Figure, box: Box) -> None:
        """`box` has the figure's proportions."""
        for shape in figure.shapes:
            self._shape(shape, box, box.width / figure.width)

    def qr_code(self, url: str, box: Box) -> None:
        """It is also a link, for those who read the booklet on a screen."""
        matrix = segno.make_qr(url, error="l").matrix
        module = box.width / len(matrix)
        path = self._canvas.beginPath()
        for row, modules in enumerate(matrix):
            x, y = box.left, self._height - box.top - (row + 1) * module
            for dark, run in groupby(modules):
                length = module * len(list(run))
                if dark:
                    path.rect(x, y, length, module)
                x += length
        self._canvas.setFillGray(0)
        self._canvas.drawPath(path, stroke=0, fill=1)
        area = (box.left, self._height - box.bottom, box.right, self._height - box.top)
        self._canvas.linkURL(url, area)

    def _shape(self, shape: Shape, box: Box, scale: float) -> None:
        def place(point: Point) -> Point:
            return box.left + scale * point[0], box.top + scale * point[1]

        match shape:
            case Line(points, width):
                self._path(list(map(place, points)), scale * width, None, closed=False)
            case Polygon(points, width, fill):
                self._path(list(map(place, points)), scale * width, fill, closed=True)
            case Circle(centre, radius, width, fill):
                x, y = place(centre)
                self._dip(scale * width, fill)
                self._canvas.circle(x, self._height - y, scale * radius, fill=int(bool(fill)))
            case Text((x, _), text, size, bold):
                at = place((x, shape.baseline))
                self.write(at, text, scale * size, bold=bold, align="centre")

    def _path(
        self, points: Sequence[Point], width: float, fill: Ink | None, *, closed: bool
    ) -> None:
        path = self._canvas.beginPath()
        path.moveTo(points[0][0], self._height - points[0][1])
        for x, y in points[1:]:
            path.lineTo(x, self._height - y)
        if closed:
            path.close()
        self._dip(width, fill)
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(0 if closed else 1)
        self._canvas.drawPath(path, fill=int(bool(fill)))

    def _dip(self, width: float, fill: Ink | None) -> None:
        self._canvas.setLineWidth(max(width, _THINNEST))
        if fill:
            self._canvas.setFillGray(_GREYS[fill])
