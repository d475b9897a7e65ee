"""Each technique in words. A function takes the findings of one pattern."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from samegrid_games.texts import Counted, Text
from samegrid_solvers.digits.deduction.finding import Finding
from samegrid_solvers.digits.tutor.phrases import Scene, cannot_be, either
from samegrid_solvers.places import placed

Findings: TypeAlias = Sequence[Finding]


def _last_digit(scene: Scene, found: Findings) -> Iterator[Text]:
    cell = found[0].cell
    yield Text("Only {digit} is left for {cell}.", digit=found[0].digit, cell=scene.at(cell))
    yield from scene.why_not(cell, _needed(found[:1]))


def _last_cell(scene: Scene, found: Findings) -> Iterator[Text]:
    cell, digit, line = found[0].cell, found[0].digit, found[0].lines[0]
    blanks = [other for other, _ in found[0].needs if not scene.digits[other]]
    yield Text("The {digit} must go somewhere in {line}.", digit=digit, line=scene.lines([line]))
    if seen := [other for other in blanks if digit in scene.shows(other)]:
        yield Text("That digit is already in {lines}.", lines=scene.crossing(line, seen))
    if rest := [other for other in blanks if other not in seen]:
        yield Text("We ruled it out in {lines}.", lines=scene.crossing(line, rest))
    if not blanks:
        yield Text("The other cells there are filled.")
    yield Text("So the {digit} goes in {cell}.", digit=digit, cell=scene.at(cell))


def _follow_sign(scene: Scene, found: Findings) -> Iterator[Text]:
    yield scene.edge_says(found[0].cell, found[0].cells[0])
    yield Text("So it is {digit}.", digit=found[0].digit)


def _across(scene: Scene, found: Findings) -> Iterator[Text]:
    yield scene.edge_says(found[0].cell, found[0].cells[0])
    yield from _so(scene, found)


def _sign(scene: Scene, found: Findings) -> Iterator[Text]:
    cells = scene.cells({finding.cell for finding in found})
    if len(cells) == 1:
        yield from _across(scene, found)
        return
    if found[0].digit == 1:
        yield Text("The larger cell of a sign cannot be 1.")
    else:
        yield Text("The smaller cell of a sign cannot be {digit}.", digit=found[0].digit)
    yield Text("That goes for {cells}.", cells=placed(cells))


def _sign_chain(scene: Scene, found: Findings) -> Iterator[Text]:
    cell, path = found[0].cell, found[0].cells
    yield Counted(
        "Follow the sign from {start} to {cell}.",
        "Follow the {count} signs from {start} to {cell}.",
        len(path),
        start=scene.at(path[0]),
        cell=scene.at(cell),
    )
    digit, steps = scene.digits[path[0]], len(path)
    if scene.is_larger(cell, path[-1]):
        yield Text("The digit gets larger each time.")
        if digit:
            yield Text(
                "The first is {first}, so the last is at least {last}.",
                first=digit,
                last=digit + steps,
            )
        else:
            yield Text("Even if the first is 1, the last is at least {last}.", last=1 + steps)
    else:
        yield Text("The digit gets smaller each time.")
        ends = {"first": digit or scene.size, "last": (digit or scene.size) - steps}
        if digit:
            yield Text("The first is {first}, so the last is at most {last}.", **ends)
        else:
            yield Text("Even if the first is {first}, the last is at most {last}.", **ends)
    yield from _so(scene, found)


def _sign_range(scene: Scene, found: Findings) -> Iterator[Text]:
    cell, other, gone = found[0].cell, found[0].cells[0], _needed(found)
    yield scene.edge_says(cell, other)
    if scene.is_larger(cell, other):
        yield Text("That neighbour is at least {digit}.", digit=max(gone) + 1)
    else:
        yield Text("That neighbour is at most {digit}.", digit=min(gone) - 1)
    yield from scene.why_not(other, gone)
    yield from _so(scene, found)


def _sign_step(scene: Scene, found: Findings) -> Iterator[Text]:
    cell, other, gone = found[0].cell, found[0].cells[0], _needed(found)
    end = 1 if scene.is_larger(cell, other) else scene.size
    moved = [finding for finding in found if finding.digit != end]
    yield scene.edge_says(cell, other)
    if scene.shows(other) & gone:
        yield Text("That neighbour cannot be {digits}.", digits=either(gone))
        yield from scene.why_not(other, gone)
    else:
        yield Text("We found that this neighbour cannot be {digits}.", digits=either(gone))
    yield from _so(scene, moved)
    if len(moved) < len(found) and end == 1:
        yield Text("As the larger of the two, it cannot be 1 either.")
    elif len(moved) < len(found):
        yield Text("As the smaller of the two, it cannot be {digit} either.", digit=end)


def _missing_sign_range(scene: Scene, found: Findings) -> Iterator[Text]:
    other, gone = found[0].cells[0], _needed(found)
    left = set(range(1, scene.size + 1)) - gone
    yield scene.edge_says(found[0].cell, other)
    yield Text("That neighbour can only be {digits}.", digits=either(left))
    yield from scene.why_not(other, gone)
    yield from _so(scene, found)


def _cell_set(scene: Scene, found: Findings) -> Iterator[Text]:
    line = found[0].lines[0]
    yield Text(
        "In {line}, the cells in {crossing} have only {digits} left.",
        line=scene.lines([line]),
        crossing=scene.crossing(line, found[0].cells),
        digits=found[0].digits,
    )
    yield Text("Between them they use up those digits.")
    yield from _so(scene, found)


def _digit_set(scene: Scene, found: Findings) -> Iterator[Text]:
    line = found[0].lines[0]
    yield Text(
        "In {line}, the digits {digits} fit only in {crossing}.",
        line=scene.lines([line]),
        crossing=scene.crossing(line, found[0].cells),
        digits=found[0].digits,
    )
    yield Text("Between them they fill those cells.")
    yield from _so(scene, found)


def _fish(scene: Scene, found: Findings) -> Iterator[Text]:
    lines, digit = found[0].lines, found[0].digit
    crossing = scene.crossing(lines[0], found[0].cells)
    yield Text(
        "In {lines}, the {digit} fits only in {crossing}.",
        lines=scene.lines(lines),
        digit=digit,
        crossing=crossing,
    )
    yield Text("That uses up every {digit} in {lines}.", digit=digit, lines=crossing)
    yield from _so(scene, found)


def _needed(found: Findings) -> set[int]:
    return {digit for finding in found for _, digit in finding.needs}


def _so(scene: Scene, found: Findings) -> Iterator[Text]:
    first, *others = sorted({finding.cell for finding in found})
    yield cannot_be(scene.at(first), (each.digit for each in found if each.cell == first))
    for cell in others:
        lost = either(each.digit for each in found if each.cell == cell)
        yield Text("In the same way, {cell} cannot be {digits}.", cell=scene.at(cell), digits=lost)


EXPLANATIONS: dict[str, Callable[[Scene, Findings], Iterator[Text]]] = {
    "follow_sign": _follow_sign,
    "last_digit": _last_digit,
    "last_cell": _last_cell,
    "sign": _sign,
    "missing_sign": _across,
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
