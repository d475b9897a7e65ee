"""Drawing on a PDF's pages, in points from the top left corner as figures are."""

import io
import math
import re
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from threading import Lock
from typing import Final, Literal, NamedTuple

import segno
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from samegrid.base.languages.choosing import spoken
from samegrid.base.saying import say
from samegrid.printing.lettering.fonts import BOLD, REGULAR, font_bytes
from samegrid.printing.lettering.lines import is_right_to_left, line_of, width_of
from samegrid.printing.lettering.runs import ISOLATES
from samegrid.printing.lettering.wrapping import wrapped
from samegrid.printing.outlines import draw_runs
from samegrid_games.figure import Circle, Figure, Ink, Line, Point, Polygon, Shape, Text

_GREYS = {"black": 0, "white": 1}
_NEEDS_NO_SHAPING = re.compile("[ -\u017f\u2010-\u2027\u2212]*")
_UNSEEN: Final = 3
"""PDF's mode for text that is neither filled nor stroked."""
_LEADING = 1.35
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
    """For a language that runs from right to left, each thing lands where a mirror would put it."""

    def __init__(self, paper: tuple[float, float], title: str) -> None:
        self._file = io.BytesIO()
        self._width, self._height = paper
        with _font_lock:
            _register_fonts()
        self._canvas = Canvas(
            self._file,
            paper,
            invariant=True,
            lang=spoken().code,
            initialFontName=REGULAR,  # type: ignore[arg-type]  # The stub takes it for a number.
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor("Samegrid")
        self._canvas.setCreator("Samegrid")
        self._canvas.setSubject(say("Logic puzzles"))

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
        align: Literal["start", "end"] = "start",
        room: float = math.inf,
    ) -> None:
        """`at` is on the baseline. The text is made smaller to fit."""
        ems = self._ems_of(text, bold=bold)
        size = min(size, room / ems)
        width = ems * size
        x = self._placed(Box(at[0] - (width if align == "end" else 0), 0, width, 0)).left
        self._canvas.setFillGray(0)
        if _NEEDS_NO_SHAPING.fullmatch(text):
            self._canvas.setFont(BOLD if bold else REGULAR, size)
            self._canvas.drawString(x, self._height - at[1], text)
        else:
            self._shaped(text, bold, x, self._height - at[1], size)

    def paragraphs(self, box: Box, texts: Sequence[str], size: float) -> float:
        """Wrapped, and made smaller until they fit. Returns their height."""

        def fits(line: str) -> bool:
            return self._ems_of(line) * size <= box.width

        while True:
            lines = [line for text in texts for line in wrapped(text, fits)]
            if (height := _LEADING * size * len(lines)) <= box.height:
                break
            size *= 0.95
        for number, line in enumerate(lines):
            self.write(
                (box.left, box.top + size * (1 + _LEADING * number)), line, size, room=box.width
            )
        return height

    def rule(self, left: float, right: float, y: float, width: float) -> None:
        line = self._placed(Box(left, y, right - left, 0))
        self._path([(line.left, y), (line.right, y)], width, None, closed=False)

    def figure(self, figure: Figure, box: Box) -> None:
        """`box` has the figure's proportions."""
        box = self._placed(box)
        for shape in figure.shapes:
            self._shape(shape, box, box.width / figure.width)

    def qr_code(self, url: str, box: Box) -> None:
        """It is also a link, for those who read the booklet on a screen."""
        box = self._placed(box)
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
                x, y = place((x, shape.baseline))
                self._canvas.setFont(BOLD if bold else REGULAR, scale * size)
                self._canvas.setFillGray(0)
                self._canvas.drawCentredString(x, self._height - y, text)

    def _placed(self, box: Box) -> Box:
        return box._replace(left=self._width - box.right) if is_right_to_left() else box

    def _shaped(self, text: str, bold: bool, x: float, y: float, size: float) -> None:
        """Outlines, over unseen text that a reader can find, copy and read aloud."""
        runs = line_of(text, bold=bold)
        draw_runs(self._canvas, runs, x, y, size)
        meaning = "".join(char for char in text if char not in ISOLATES).encode("utf-16-be")
        unseen = self._canvas.beginText(x, y)
        unseen.setFont(REGULAR, size)
        unseen.setTextRenderMode(_UNSEEN)
        unseen.textOut("n" * round(width_of(runs) / self._canvas.stringWidth("n", REGULAR, 1)))
        self._canvas.addLiteral(f"q /Span <</ActualText <FEFF{meaning.hex()}>>> BDC")
        self._canvas.drawText(unseen)
        self._canvas.addLiteral("EMC Q")

    def _ems_of(self, text: str, *, bold: bool = False) -> float:
        if _NEEDS_NO_SHAPING.fullmatch(text):
            return self._canvas.stringWidth(text, BOLD if bold else REGULAR, 1)
        return width_of(line_of(text, bold=bold))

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
