"""Each technique in words. A function takes the findings of one pattern."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from samegrid_solvers.digits.deduction.finding import Finding
from samegrid_solvers.digits.tutor.phrases import Scene, clauses, either, number, one
from samegrid_solvers.english import capitalised, listed

Findings: TypeAlias = Sequence[Finding]


def _last_digit(scene: Scene, found: Findings) -> str:
    cell, digit = found[0].cell, found[0].digit
    others = (other for _, other in found[0].needs)
    return f"Only {digit} is left for {scene.at(cell)}: {scene.why_not(cell, others)}."


def _last_cell(scene: Scene, found: Findings) -> str:
    cell, digit, line = found[0].cell, found[0].digit, found[0].lines[0]
    blanks = [other for other, _ in found[0].needs if not scene.digits[other]]
    seen = [other for other in blanks if digit in scene.shows(other)]
    reasons = []
    if seen:
        verb = "has" if len(seen) == 1 else "have"
        reasons.append(f"{scene.crossing(line, seen)} already {verb} one")
    if rest := [other for other in blanks if other not in seen]:
        reasons.append(f"we ruled it out in {scene.crossing(line, rest)}")
    return (
        f"{capitalised(scene.lines([line]))} needs {one(digit)}. "
        f"{capitalised(clauses(reasons or ['its other cells are filled']))}. "
        f"So the {digit} goes in {scene.at(cell)}."
    )


def _follow_sign(scene: Scene, found: Findings) -> str:
    return f"{_sign_says(scene, found[0])}, so it is {found[0].digit}."


def _sign(scene: Scene, found: Findings) -> str:
    *others, last = map(scene.at, sorted({finding.cell for finding in found}))
    if not others:
        return f"{_sign_says(scene, found[0])}, so it cannot be {_lost(found)}."
    return (
        f"The {'larger' if found[0].digit == 1 else 'smaller'} cell of a sign cannot be "
        f"{_lost(found)}. That goes for {'; for '.join(others)}{';' * (len(others) > 1)} "
        f"and for {last}."
    )


def _sign_chain(scene: Scene, found: Findings) -> str:
    cell, path = found[0].cell, found[0].cells
    rising = scene.is_larger(cell, path[-1])
    digit = scene.digits[path[0]]
    start = f"the {digit} in {scene.at(path[0])}" if digit else scene.at(path[0])
    first = digit or (1 if rising else scene.size)
    bound = first + len(path) if rising else first - len(path)
    opening = "So" if digit else f"Even if the first is {first},"
    return (
        f"Follow the {number(len(path))} signs from {start} to {scene.at(cell)}: "
        f"the digit gets {'larger' if rising else 'smaller'} each time. {opening} the last is "
        f"at {'least' if rising else 'most'} {bound}, and {scene.at(cell)} "
        f"cannot be {_lost(found)}."
    )


def _sign_range(scene: Scene, found: Findings) -> str:
    cell, other, gone = found[0].cell, found[0].cells[0], _needed(found)
    rising = scene.is_larger(cell, other)
    bound = f"at least {max(gone) + 1}" if rising else f"at most {min(gone) - 1}"
    return (
        f"{_sign_says(scene, found[0])}. That neighbour is {bound}: "
        f"{scene.why_not(other, gone)}. {_so(scene, found)}"
    )


def _sign_step(scene: Scene, found: Findings) -> str:
    cell, other, gone = found[0].cell, found[0].cells[0], _needed(found)
    side, end = ("larger", 1) if scene.is_larger(cell, other) else ("smaller", scene.size)
    moved = [finding for finding in found if finding.digit != end]
    also = f" As the {side} of the two, it cannot be {end} either." * (len(moved) < len(found))
    why = f": {scene.why_not(other, gone)}" if scene.shows(other) & gone else ", as we found"
    return (
        f"{_sign_says(scene, found[0])}. That neighbour cannot be {either(gone)}{why}. "
        f"{_so(scene, moved)}{also}"
    )


def _missing_sign(scene: Scene, found: Findings) -> str:
    return f"{_no_sign(scene, found[0])}. {_so(scene, found)}"


def _missing_sign_range(scene: Scene, found: Findings) -> str:
    other, gone = found[0].cells[0], _needed(found)
    left = set(range(1, scene.size + 1)) - gone
    return (
        f"{_no_sign(scene, found[0])}. That neighbour can only be {either(left)}: "
        f"{scene.why_not(other, gone)}. {_so(scene, found)}"
    )


def _cell_set(scene: Scene, found: Findings) -> str:
    line, cells, digits = found[0].lines[0], found[0].cells, found[0].digits
    return (
        f"In {scene.lines([line])}, the cells in {scene.crossing(line, cells)} "
        f"have only {listed(digits)} left. Between them they use up {_all(len(digits))} digits. "
        f"{_so(scene, found)}"
    )


def _digit_set(scene: Scene, found: Findings) -> str:
    line, cells, digits = found[0].lines[0], found[0].cells, found[0].digits
    return (
        f"In {scene.lines([line])}, the digits {listed(digits)} fit only in "
        f"{scene.crossing(line, cells)}. Between them they fill {_all(len(cells))} cells. "
        f"{_so(scene, found)}"
    )


def _fish(scene: Scene, found: Findings) -> str:
    lines, digit = found[0].lines, found[0].digit
    across = "columns" if lines[0] < scene.size else "rows"
    return (
        f"{capitalised(scene.lines(lines))} each need {one(digit)}, and it fits only in "
        f"{scene.crossing(lines[0], found[0].cells)}. That uses up the {digit} of "
        f"{_all(len(lines))} {across}. {_so(scene, found)}"
    )


def _sign_says(scene: Scene, finding: Finding) -> str:
    compared = scene.compared(finding.cell, finding.cells[0])
    return f"The sign makes {scene.at(finding.cell)} {compared}"


def _no_sign(scene: Scene, finding: Finding) -> str:
    neighbour = scene.beside(finding.cell, finding.cells[0])
    return (
        f"With no sign between them, {scene.at(finding.cell)} and {neighbour} differ by two or more"
    )


def _needed(found: Findings) -> set[int]:
    return {digit for finding in found for _, digit in finding.needs}


def _lost(found: Findings) -> str:
    return either(finding.digit for finding in found)


def _all(count: int) -> str:
    return "both" if count == 2 else f"all {number(count)}"


def _so(scene: Scene, found: Findings) -> str:
    parts = [
        f"{scene.at(cell)} cannot be {_lost([each for each in found if each.cell == cell])}"
        for cell in sorted({finding.cell for finding in found})
    ]
    return " ".join([f"So {parts[0]}.", *(f"Likewise {part}." for part in parts[1:])])


EXPLANATIONS: dict[str, Callable[[Scene, Findings], str]] = {
    "follow_sign": _follow_sign,
    "last_digit": _last_digit,
    "last_cell": _last_cell,
    "sign": _sign,
    "missing_sign": _missing_sign,
    "sign_chain": _sign_chain,
    "sign_range": _sign_range,
    "sign_step": _sign_step,
    "missing_sign_range": _missing_sign_range,
    "pair": _cell_set,
    "hidden_pair": _digit_set,
    "triple": _cell_set,
    "hidden_triple": _digit_set,
    "fish": _fish,
    "big_fish": _fish,
}
