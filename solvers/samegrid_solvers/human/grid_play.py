"""A grid filled in as a person would: what is open and near at hand first, with some slips."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from samegrid_games.game import Json
from samegrid_games.history import History
from samegrid_solvers.human import effort
from samegrid_solvers.human.mind import UNDO, Act
from samegrid_solvers.human.sheet import Sheet
from samegrid_solvers.human.skill import Skill
from samegrid_solvers.human.workings import Opening, way_on
from samegrid_solvers.rng import Rng

LONGEST_STROKE = 4


class _Step(NamedTuple):
    cells: list[int]
    act: Act
    open_cells: set[int]
    """All that could have been entered instead."""


def played(sheet: Sheet, skill: Skill, rng: Rng) -> list[Act]:
    steps = list(_steps(sheet, rng))
    acts: list[Act] = []
    history, done = sheet.start, 0
    while done < len(steps):
        cells, act, _ = steps[done]
        slip = _slip(sheet, history, cells[0], rng) if rng.below(100) < skill.slips else None
        ahead = _unshaken(steps[done:], rng.below(skill.patience + 1) if slip else 0)
        if slip:
            acts += [Act(slip, act.effort_ms), *(step.act for step in ahead[1:])]
            acts += [Act(UNDO, effort.NOTICE_MS), *[Act(UNDO, effort.UNDO_MS)] * len(ahead[1:])]
            acts += [Act(step.act.move, effort.WRITE_MS) for step in ahead]
        else:
            acts.append(act)
        history = history.replay(step.act.move for step in ahead)
        done += len(ahead)
    return acts


def _unshaken(steps: Sequence[_Step], most: int) -> list[_Step]:
    """The first step, and up to `most` after it that do not rest on its being right."""
    first, *later = steps[: most + 1]
    return [first, *takewhile(lambda step: first.open_cells.issuperset(step.cells), later)]


def _steps(sheet: Sheet, rng: Rng) -> Iterator[_Step]:
    size = len(sheet.answers)
    workings = sheet.workings()
    blanks = {cell for cell, value in enumerate(sheet.givens) if value is None}
    last = rng.below(size)
    while blanks:
        sweeps, openings = way_on(workings)
        if openings:
            first = _nearest(sheet, last, openings, rng)
            cells = _stroke(sheet, first, openings) if sheet.has_strokes else [first.cell]
            effort_ms = effort.sweeps_ms(size, sweeps) + effort.entry_ms(size, len(openings))
        else:
            cells, effort_ms = [min(blanks)], effort.trial_ms(size)
        last, value = cells[-1], sheet.answers[cells[0]]
        for cell in cells:
            workings.write(cell, value)
            blanks.remove(cell)
        yield _Step(cells, Act(sheet.move(cells, value), effort_ms), {o.cell for o in openings})


def _nearest(sheet: Sheet, last: int, openings: Sequence[Opening], rng: Rng) -> Opening:
    """The eye stays near the last entry, and with the same digit or region."""

    def remoteness(opening: Opening) -> int:
        is_same = opening.value == sheet.answers[last]
        return sheet.distance(last, opening.cell) - 2 * is_same + rng.below(4)

    return min(rng.shuffled(openings), key=remoteness)


def _stroke(sheet: Sheet, first: Opening, openings: Sequence[Opening]) -> list[int]:
    """As one finger draws it: each cell is beside the one before."""
    cells = [first.cell]
    alike = [each.cell for each in openings if each.value == first.value]
    while len(cells) < LONGEST_STROKE:
        beside = [at for at in alike if at not in cells and sheet.distance(cells[-1], at) == 1]
        if not beside:
            break
        cells.append(beside[0])
    return cells


def _slip(sheet: Sheet, history: History, cell: int, rng: Rng) -> Json | None:
    """A neighbour's value, where the board would not show at once that it is wrong."""
    near = {value for at, value in enumerate(sheet.answers) if sheet.distance(cell, at) == 1}
    for value in rng.shuffled(sorted(near - {sheet.answers[cell]})):
        move = sheet.move([cell], value)
        if not history.game.violations(history.puzzle, history.play(move).board):
            return move
    return None
