"""Sets a player's name in a box: smaller if it must be, and cut short only as a last resort."""

from samegrid.services.cards.drawing.letters import letters_of, plain_letters
from samegrid.services.cards.drawing.press import Press
from samegrid.services.cards.drawing.runs import Letter, Run, runs_of
from samegrid.services.cards.drawing.shapes import INK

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
) -> str:
    """The words `then` follow the name, whichever way that runs, and are never cut."""
    rest = runs_of(plain_letters(then)) if then else []
    runs = _fitted(letters_of(press, name), room / _SMALLEST - _width(rest)) + rest
    fitting = min(size, room / max(_width(runs), 1))
    elements, left = [], 0.0
    for run in runs:
        elements.append(press.set_run(run, left, size * 0.85 + fitting * 0.35))
        left += run.width * fitting
    # A viewport of its own clips towers of accents.
    return (
        f'<svg x="{x}" y="{y - size * 1.2}" width="{room + 4}" height="{size * 1.7}" '
        f'font-size="{fitting:.2f}" fill="{fill}">{"".join(elements)}</svg>'
    )


def _fitted(letters: list[Letter], ems: float) -> list[Run]:
    runs = runs_of(letters)
    while _width(runs) > ems and len(letters) > 1:
        letters = letters[: max(1, int(len(letters) * ems / _width(runs)))]
        runs = runs_of(letters + plain_letters("…"))
    return runs


def _width(runs: list[Run]) -> float:
    return sum(run.width for run in runs)
