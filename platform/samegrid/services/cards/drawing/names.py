"""Sets a player's name in a box: smaller if it must be, and cut short only as a last resort."""

from samegrid.services.cards.content import Emblem
from samegrid.services.cards.drawing.letters import letters_of, plain_letters
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.runs import Letter, Run, runs_of
from samegrid.services.cards.drawing.shapes import INK, PAPER, box

_SMALLEST = 17


def name_line(
    press: Press,
    name: str,
    x: float,
    y: float,
    *,
    size: float,
    room: float,
    fill: str = INK,
    then: str = "",
    emblem: Emblem | None = None,
) -> str:
    """The words `then` follow the name, whichever way that runs, and are never cut."""
    before = ""
    if emblem:
        before = _emblem(emblem, x, y - size * 0.85, size)
        x, room = x + size * 1.25, room - size * 1.25
    rest = runs_of(plain_letters(then)) if then else []
    runs = _fitted(letters_of(press, name), room / _SMALLEST - _width(rest)) + rest
    fitting = min(size, room / max(_width(runs), 1))
    elements, left = [], 0.0
    for run in runs:
        elements.append(press.set_run(run, left, size * 0.85 + fitting * 0.35))
        left += run.width * fitting
    # A viewport of its own clips towers of accents.
    return (
        f'{before}<svg x="{x}" y="{y - size * 1.2}" width="{room + 4}" height="{size * 1.7}" '
        f'font-size="{fitting:.2f}" fill="{fill}">{"".join(elements)}</svg>'
    )


def _emblem(emblem: Emblem, x: float, y: float, side: float) -> str:
    return (
        f'<g transform="translate({x} {y}) scale({side / 24:.3f})">'
        f"{box(0, 0, 24, 24, emblem.colour, 6.7)}"
        f'<path d="{emblem.path}" fill="{PAPER}" fill-rule="evenodd"/></g>'
    )


def _fitted(letters: list[Letter], ems: float) -> list[Run]:
    runs = runs_of(letters)
    while _width(runs) > ems and len(letters) > 1:
        letters = letters[: max(1, int(len(letters) * ems / _width(runs)))]
        runs = runs_of(letters + plain_letters("…"))
    return runs


def _width(runs: list[Run]) -> float:
    return sum(run.width for run in runs)
