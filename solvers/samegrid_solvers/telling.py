"""Keeping a hint short enough to take in at once. It is measured in English."""

from collections.abc import Iterable
from dataclasses import replace

from samegrid_games.texts import Text
from samegrid_solvers.hint import Sentences, Step

SUMMARY_WORDS = 45
STEP_WORDS = 50
"""What fits under the board on a small phone. Only a single sentence can be longer."""

FROM_SOLUTION = Text("No short way to work this out was found, so it comes from the solution.")


def trial_and_error(cell: Text) -> Text:
    return Text("This takes trial and error. Start with {cell}.", cell=cell)


def word_count(*texts: Text) -> int:
    return sum(len(str(text).split()) for text in texts)


def summary_of(move: Text, reason: Text, more: Text | None = None) -> Sentences:
    """`more`, such as the deduction that opens the way, is told if there is room."""
    if more and word_count(move, reason, more) <= SUMMARY_WORDS:
        return move, reason, more
    return move, reason


def split(step: Step) -> list[Step]:
    """A long step as several short ones. What it rules out comes with the last."""
    *earlier, last = step.sentences
    leading = [replace(step, sentences=(sentence,), ruled_out=()) for sentence in earlier]
    return gathered([*leading, replace(step, sentences=(last,))])


def gathered(parts: Iterable[Step]) -> list[Step]:
    """The parts of one argument, with neighbours told together while they stay short."""
    steps: list[Step] = []
    for part in reversed(list(parts)):  # From the end, so that no conclusion stands alone.
        if steps and word_count(*part.sentences, *steps[0].sentences) <= STEP_WORDS:
            steps[0] = _joined(part, steps[0])
        else:
            steps.insert(0, part)
    return steps


def _joined(first: Step, second: Step) -> Step:
    because = dict.fromkeys((*first.because, *first.cells, *second.because))
    return replace(
        second,
        sentences=first.sentences + second.sentences,
        because=tuple(
            cell for cell in because if cell in second.because or cell not in second.cells
        ),
        clues=tuple(dict.fromkeys(first.clues + second.clues)),
    )
