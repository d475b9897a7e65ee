"""A hint in brief: the digit to write, why it goes there, and the deduction that opens the way."""

from collections.abc import Sequence

from samegrid_games.texts import Text
from samegrid_solvers.digits.deduction.finding import Finding
from samegrid_solvers.digits.tutor.phrases import Scene
from samegrid_solvers.digits.tutor.tracing import Link
from samegrid_solvers.hint import Sentences
from samegrid_solvers.telling import summary_of


def write(scene: Scene, cell: int, digit: int) -> Text:
    return Text("Write {digit} in {cell}.", digit=digit, cell=scene.at(cell))


def summary_for(scene: Scene, steps: Sequence[Sequence[Link]], technique: str) -> Sentences:
    """`technique` is the hardest among the steps."""
    *earlier, (move,) = ([link.finding for link in step] for step in steps)
    more = None
    if keys := [found for found in earlier if found[0].technique == technique]:
        more = _key(scene, keys[-1], move.cell)
    elif not (earlier or move.lines or move.cells):
        more = next(scene.why_not(move.cell, (digit for _, digit in move.needs)), None)
    return summary_of(write(scene, move.cell, move.digit), _reason(scene, move), more)


def _reason(scene: Scene, move: Finding) -> Text:
    if move.lines:
        return Text(
            "The {digit} fits nowhere else in {line}.",
            digit=move.digit,
            line=scene.lines(move.lines),
        )
    if move.cells:
        return scene.edge_says(move.cell, move.cells[0], is_named=True)
    return Text("No other digit fits that cell.")


def _key(scene: Scene, found: Sequence[Finding], filled: int) -> Text:
    key = next((finding for finding in found if finding.cell == filled), found[-1])
    if key.lines:
        return _key_along(scene, key)
    lost = {
        "digits": sorted(each.digit for each in found if each.cell == key.cell),
        "cell": scene.at(key.cell),
    }
    match key.technique:
        case "sign" | "sign_range" | "sign_step":
            return Text("The key is that a sign rules out {digits} in {cell}.", **lost)
        case "missing_sign" | "missing_sign_range":
            return Text("The key is that a missing sign rules out {digits} in {cell}.", **lost)
        case "sign_chain":
            return Text("The key is that a chain of signs rules out {digits} in {cell}.", **lost)
    return Text("The key is that trying {digits} in {cell} leads to a dead end.", **lost)


def _key_along(scene: Scene, key: Finding) -> Text:
    where = {"lines": scene.lines(key.lines), "crossing": scene.crossing(key.lines[0], key.cells)}
    match key.technique:
        case "pair" | "triple":
            return Text(
                "The key is that in {lines}, the cells in {crossing} use up {digits}.",
                digits=key.digits,
                **where,
            )
        case "hidden_pair" | "hidden_triple":
            return Text(
                "The key is that in {lines}, the digits {digits} fit only in {crossing}.",
                digits=key.digits,
                **where,
            )
    return Text(
        "The key is that in {lines}, the {digit} fits only in {crossing}.", digit=key.digit, **where
    )
