"""Where to look, without the move."""

from samegrid_solvers.digits.deduction.finding import Finding, line_cells
from samegrid_solvers.digits.tutor.phrases import Scene

_SIGN = "What does the sign between {other} and {cell} rule out?"
_NO_SIGN = "There is no sign between {other} and {cell}. What does that rule out?"
_FISH = "One digit has few places left in {lines}. Which digit, and where?"
_WHAT_IF = "Try each digit that is left for {cell}, and follow what it would force."

_NUDGES = {
    "follow_sign": "Follow a sign from the digit in {other}.",
    "last_digit": "Which digits can still go in {cell}?",
    "last_cell": "One digit has only one place left in {lines}.",
    "sign": _SIGN,
    "missing_sign": _NO_SIGN,
    "sign_chain": "Follow the chain of signs from {other} to {cell}.",
    "sign_range": _SIGN,
    "sign_step": _SIGN,
    "missing_sign_range": _NO_SIGN,
    "pair": "Two cells in {lines} have the same two digits left.",
    "hidden_pair": "Two digits fit only in the same two cells of {lines}.",
    "triple": "Three cells in {lines} have only three digits left between them.",
    "hidden_triple": "Three digits fit only in the same three cells of {lines}.",
    "fish": _FISH,
    "big_fish": _FISH,
    "what_if": _WHAT_IF,
    "long_what_if": _WHAT_IF,
}


def nudge_for(scene: Scene, finding: Finding) -> tuple[str, list[int]]:
    """A sentence, and the cells that it speaks of."""
    template = _NUDGES[finding.technique]
    if finding.lines:
        cells = [cell for line in finding.lines for cell in line_cells(scene.size, line)]
        return template.format(lines=scene.lines(finding.lines)), cells
    cells = [*finding.cells, finding.cell]
    return template.format(other=scene.at(cells[0]), cell=scene.at(finding.cell)), cells
