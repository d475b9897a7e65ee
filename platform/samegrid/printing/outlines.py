"""Shaped text on a PDF's page, as outlines: ReportLab can embed no font with CFF curves."""

from collections.abc import Sequence
from itertools import chain

from reportlab.pdfgen.canvas import Canvas

from samegrid.printing.lettering.runs import Run
from samegrid.printing.lettering.typefaces import Typeface
from samegrid_games.figure import Point

_NON_ZERO_WINDING = 1


def draw_runs(canvas: Canvas, runs: Sequence[Run], x: float, y: float, size: float) -> None:
    for run in runs:
        scale, glyphs = size / run.typeface.font.face.upem, run.glyphs
        for glyph, place in zip(glyphs.glyph_infos, glyphs.glyph_positions, strict=True):
            form = _form_of(canvas, run.typeface, glyph.codepoint)
            canvas.saveState()
            canvas.transform(
                scale, 0, 0, scale, x + place.x_offset * scale, y + place.y_offset * scale
            )
            canvas.doForm(form)
            canvas.restoreState()
            x += place.x_advance * scale


def _form_of(canvas: Canvas, typeface: Typeface, glyph: int) -> str:
    """A glyph is stored once, however often it is used."""
    name = f"{typeface.family.replace(' ', '')}{'Bold' if typeface.bold else ''}{glyph}"
    if not canvas.hasForm(name):
        reach = 4 * typeface.font.face.upem
        canvas.beginForm(name, -reach, -reach, reach, reach)
        tracer = _Tracer(canvas)
        typeface.font.draw_glyph_with_pen(glyph, tracer)
        tracer.fill()
        canvas.endForm()
    return name


class _Tracer:
    """A pen as HarfBuzz calls one."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._path = canvas, canvas.beginPath()
        self._at: Point | None = None

    def moveTo(self, to: Point) -> None:  # noqa: N802
        self._path.moveTo(*to)
        self._at = to

    def lineTo(self, to: Point) -> None:  # noqa: N802
        self._path.lineTo(*to)
        self._at = to

    def curveTo(self, first: Point, second: Point, to: Point) -> None:  # noqa: N802
        self._path.curveTo(*chain(first, second, to))
        self._at = to

    def qCurveTo(self, control: Point, to: Point) -> None:  # noqa: N802
        assert self._at is not None
        first, second = (
            ((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, to)
        )
        self.curveTo(first, second, to)

    def closePath(self) -> None:  # noqa: N802
        self._path.close()

    def fill(self) -> None:
        if self._at is not None:  # A space has no outline.
            self._canvas.drawPath(self._path, stroke=0, fill=1, fillMode=_NON_ZERO_WINDING)
