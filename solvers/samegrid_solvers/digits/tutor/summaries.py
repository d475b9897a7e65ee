"""A hint in brief: the digit to write, why it goes there, and the deduction that opens the way."""

from collections.abc import Sequence

from samegrid_solvers.digits.deduction.finding import Finding
from samegrid_solvers.digits.tutor.phrases import Scene, one
from samegrid_solvers.digits.tutor.tracing import Link
from samegrid_solvers.english import listed
from samegrid_solvers.telling import summary_of

_SIGN = "a sign rules out {lost} {where}"
_NO_SIGN = "a missing sign rules out {lost} {where}"
_CELL_SET = "other cells of {lines} use up {digits}, which rules out {lost} {where}"
_DIGIT_SET = "{digits} fit only in {crossing} of {lines}"
_FISH = "{lines} use up the {lost}s of {crossing}"
_WHAT_IF = "trying {lost} {where} leads to a dead end"

_KEYS = {
    "sign": _SIGN,
    "missing_sign": _NO_SIGN,
    "sign_chain": "a chain of signs rules out {lost} {where}",
    "sign_range": _SIGN,
    "sign_step": _SIGN,
    "missing_sign_range": _NO_SIGN,
    "pair": _CELL_SET,
    "hidden_pair": _DIGIT_SET,
    "triple": _CELL_SET,
    "hidden_triple": _DIGIT_SET,
    "fish": _FISH,
    "big_fish": _FISH,
    "what_if": _WHAT_IF,
    "long_what_if": _WHAT_IF,
}


def summary_for(scene: Scene, steps: Sequence[Sequence[Link]], technique: str) -> str:
    """`technique` is the hardest among the steps."""
    *earlier, (move,) = ([link.finding for link in step] for step in steps)
    keys = [found for found in earlier if found[0].technique == technique]
    return summary_of(
        f"write {move.digit} in {scene.at(move.cell)}",
        _reason(scene, move, is_plain=not earlier),
        _key(scene, keys[-1], move.cell) if keys else "",
    )


def _reason(scene: Scene, move: Finding, *, is_plain: bool) -> str:
    if move.lines:
        return f"{scene.lines(move.lines)} needs {one(move.digit)}, and it fits nowhere else"
    if move.cells:
        return f"the sign makes it {scene.compared(move.cell, move.cells[0])}"
    if is_plain and move.needs:
        others = scene.why_not(move.cell, (digit for _, digit in move.needs))
        return f"no other digit fits that cell: {others}"
    return "no other digit fits that cell"


def _key(scene: Scene, found: Sequence[Finding], filled: int) -> str:
    key = next((finding for finding in found if finding.cell == filled), found[-1])
    return _KEYS[key.technique].format(
        lost=listed(finding.digit for finding in found if finding.cell == key.cell),
        where="there" if key.cell == filled else f"in {scene.at(key.cell)}",
        digits=listed(key.digits) if key.digits else "",
        lines=scene.lines(key.lines) if key.lines else "",
        crossing=scene.crossing(key.lines[0], key.cells) if key.lines else "",
    )
