"""Keeping a hint's words short enough to take in at once."""

import re
from collections.abc import Iterable
from dataclasses import replace

from samegrid_solvers.english import capitalised
from samegrid_solvers.hint import Step

SUMMARY_WORDS = 45
STEP_WORDS = 50
"""What fits under the board on a small phone. Only a single sentence can be longer."""


def word_count(text: str) -> int:
    return len(text.split())


def summary_of(move: str, reason: str, key: str = "") -> str:
    """From clauses. `key` is the deduction that opens the way, and is told if there is room."""
    brief = f"{capitalised(move)}. {capitalised(reason)}."
    full = f"{brief} The key is that {key}."
    return full if key and word_count(full) <= SUMMARY_WORDS else brief


def split(step: Step) -> list[Step]:
    """A long step as several short ones. What it rules out comes with the last."""
    *earlier, last = re.split(r"(?<=\.) ", step.explanation)
    leading = [replace(step, explanation=sentence, ruled_out=()) for sentence in earlier]
    return gathered([*leading, replace(step, explanation=last)])


def gathered(parts: Iterable[Step]) -> list[Step]:
    """The parts of one argument, with neighbours told together while they stay short."""
    steps: list[Step] = []
    for part in reversed(list(parts)):  # From the end, so that no conclusion stands alone.
        if steps and word_count(f"{part.explanation} {steps[0].explanation}") <= STEP_WORDS:
            steps[0] = _joined(part, steps[0])
        else:
            steps.insert(0, part)
    return steps


def _joined(first: Step, second: Step) -> Step:
    because = dict.fromkeys((*first.because, *first.cells, *second.because))
    return replace(
        second,
        explanation=f"{first.explanation} {second.explanation}",
        because=tuple(
            cell for cell in because if cell in second.because or cell not in second.cells
        ),
        clues=tuple(dict.fromkeys(first.clues + second.clues)),
    )
