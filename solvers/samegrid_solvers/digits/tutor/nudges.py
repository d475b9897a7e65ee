"""Where to look, without the move."""

from samegrid_games.texts import Text
from samegrid_solvers.digits.deduction.finding import Finding, line_cells
from samegrid_solvers.digits.tutor.phrases import Scene


def nudge_for(scene: Scene, finding: Finding) -> tuple[Text, list[int]]:
    """What to say, and the cells that it speaks of."""
    if finding.lines:
        cells = [cell for line in finding.lines for cell in line_cells(scene.size, line)]
        return _along(finding.technique, scene.lines(finding.lines)), cells
    cells = [*finding.cells, finding.cell]
    return _at(finding.technique, scene.at(cells[0]), scene.at(finding.cell)), cells


def _along(technique: str, lines: Text) -> Text:
    match technique:
        case "last_cell":
            return Text("One digit has only one place left in {line}.", line=lines)
        case "pair":
            return Text("Two cells in {line} have the same two digits left.", line=lines)
        case "hidden_pair":
            return Text("Two digits fit only in the same two cells of {line}.", line=lines)
        case "triple":
            return Text(
                "Three cells in {line} have only three digits left between them.", line=lines
            )
        case "hidden_triple":
            return Text("Three digits fit only in the same three cells of {line}.", line=lines)
    return Text("One digit has few places left in {lines}. Which digit, and where?", lines=lines)


def _at(technique: str, start: Text, cell: Text) -> Text:
    match technique:
        case "follow_sign":
            return Text("Follow a sign from the digit in {cell}.", cell=start)
        case "last_digit":
            return Text("Which digits can still go in {cell}?", cell=cell)
        case "sign" | "sign_range" | "sign_step":
            return Text(
                "What does the sign between {other} and {cell} rule out?", other=start, cell=cell
            )
        case "missing_sign" | "missing_sign_range":
            return Text(
                "There is no sign between {other} and {cell}. What does that rule out?",
                other=start,
                cell=cell,
            )
        case "sign_chain":
            return Text("Follow the chain of signs from {start} to {cell}.", start=start, cell=cell)
    return Text("Try each digit that is left for {cell}, and see what would follow.", cell=cell)
