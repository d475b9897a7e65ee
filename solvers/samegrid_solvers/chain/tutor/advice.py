"""Chain's hints: the next rod of the shortest finish, or how far to take back and why."""

from dataclasses import dataclass

from samegrid_games.chain.board import ChainBoard, next_stops
from samegrid_games.chain.lattice import span
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.chain.rules import CIRCUIT, CLOSE, GAME, ChainMove
from samegrid_games.game import Cell, Solution
from samegrid_games.history import History
from samegrid_solvers.chain.tutor import phrases
from samegrid_solvers.chain.tutor.flaws import Flaw, dead_ends, flaw_of
from samegrid_solvers.chain.tutor.lookahead import Lookahead, Outlook
from samegrid_solvers.hint import Hint, Step
from samegrid_solvers.telling import split, summary_of

_UNDO = {"op": "undo"}
_NUDGES = {
    "closed_early": "Look at the points that are still uncovered.",
    "stuck": "Look at the end of the chain. How long must the next rod be?",
    "cut_off": "Look at the free points. Are they all still joined to each other?",
    "no_way_home": "Look at the start. Can a closing rod still reach it?",
    "dead_ends": "Look for free points that have only one way in.",
    "lengths": "Count the free points. Can the next rods add up to that?",
    "no_finish": "Nothing looks wrong yet, but there is no way to finish from here.",
    "search": "There are too many ways on from here to try them all.",
}


def advise(history: History, goal: str, solution: Solution) -> Hint:
    puzzle, board, circuit = history.puzzle, history.board, goal == CIRCUIT
    lookahead = Lookahead(puzzle, tuple((q, r) for q, r in solution), circuit=circuit)
    adviser = _Adviser(puzzle, board, circuit, lookahead)
    outlook = lookahead.after(board.stops)
    if board.closed or not outlook.finish:
        return adviser.take_back(history, outlook)
    return adviser.go_on(outlook) if board.stops else adviser.begin(outlook)


@dataclass(frozen=True)
class _Adviser:
    puzzle: ChainPuzzle
    board: ChainBoard
    circuit: bool
    lookahead: Lookahead

    def begin(self, outlook: Outlook) -> Hint:
        start = outlook.finish[0]
        where = phrases.address(self.puzzle, start)
        if start in dead_ends(set(self.puzzle.points)):
            technique, nudge = "loose_point", "Look for a point that has only one neighbour."
            look = self.puzzle.points
            text = f"There is just one way into {where}, so it is an end of the chain. Start there."
            reason = "it has only one neighbour, so the chain must begin or end there"
        else:
            technique = "good_start"
            nudge = f"There is a good start in {phrases.row_of(self.puzzle, start)}."
            look = tuple(point for point in self.puzzle.points if point[1] == start[1])
            text = f"Start at {where}."
            reason = f"from there the {self._goal} can be finished in the fewest rods"
        text += f" From there the board can be covered {self._prospect(outlook)}."
        step = Step(technique, text, (start,))
        summary, move = summary_of(f"start at {where}", reason), GAME.write_move(ChainMove(start))
        return Hint(technique, summary, nudge, look, tuple(split(step)), move)

    def go_on(self, outlook: Outlook) -> Hint:
        stops = self.board.stops
        tip, to = stops[-1], outlook.finish[len(stops)]
        others = [stop for stop in next_stops(self.puzzle, self.board) if stop != to]
        flaws = [flaw for stop in others if (flaw := self._flaw_after(stop))]
        lay = f"lay {phrases.rod_to(self.puzzle, tip, to)}"
        move, because = ChainMove(to), [tip]
        if to == stops[0]:
            technique, nudge = "closing_rod", "Look at the way back to the start."
            text = "A rod back to the start fits, and leaves no point uncovered. Choose Close."
            summary = summary_of("choose Close", "a rod back to the start finishes the board")
            move = CLOSE
        elif not others:
            technique, nudge = "only_rod", "Look at the end of the chain. Which rods have room?"
            text = f"There is room for only one rod, so {lay}."
            summary = summary_of(lay, "no other rod has room")
        elif len(flaws) == len(others):
            technique, nudge = "safe_rod", "Look at what each rod that fits would leave behind."
            text = f"{phrases.spoilt_rods(flaws)} So {lay}."
            summary = summary_of(lay, f"any other rod would {phrases.harm_of(flaws)}")
            because += others
        else:
            technique, nudge = "best_rod", "You can still finish. Look at the end of the chain."
            text = f"More than one rod looks safe, so we tried them out: {lay}."
            summary = summary_of(lay, "we tried the rods that fit, and found no shorter finish")
        text += f" The {self._goal} can be finished {self._prospect(outlook)}."
        step = Step(technique, text, tuple(span(tip, to)), tuple(because))
        return Hint(technique, summary, nudge, (tip,), tuple(split(step)), GAME.write_move(move))

    def take_back(self, history: History, present: Outlook) -> Hint:
        """To the longest part of the chain that is known to have a finish."""
        stops = kept = self.board.stops
        outlook = present
        while not outlook.finish:
            kept = kept[:-1]
            outlook = self.lookahead.after(kept)
        gone = _in_chain_order(self.board)[len(ChainBoard(kept).covered) :]
        if flaw := flaw_of(self.puzzle, self.board, circuit=self.circuit):
            technique, points = flaw.name, flaw.points
            text = phrases.trouble(self.puzzle, self.board, flaw, circuit=self.circuit)
        elif present.is_certain:
            technique, points = "no_finish", stops[-1:]
            text = f"Every way on from here has been tried, and none finishes the {self._goal}."
        else:
            technique, points = "search", stops[-1:]
            text = "There are too many ways on to tell whether any of them finishes."
        summary = f"{text} {self._way_back(kept)}"
        text = f"{summary} Then the {self._goal} can be finished {self._prospect(outlook)}."
        steps = tuple(split(Step(technique, text, points, gone)))
        look = points if flaw or not gone else gone
        return Hint(
            technique, summary, _NUDGES[technique], look, steps, _UNDO, _undos(history, kept)
        )

    def _way_back(self, kept: tuple[Cell, ...]) -> str:
        rods = len(self.board.rods) - len(ChainBoard(kept).rods)
        if not kept:
            return f"Take back {'everything' if rods else 'the start'}, and begin at another point."
        which = "the last rod" if rods == 1 else f"the last {rods} rods"
        return f"Take back {which}, to {phrases.address(self.puzzle, kept[-1])}."

    def _flaw_after(self, stop: Cell) -> Flaw | None:
        stops = (*self.board.stops, stop)
        flaw = flaw_of(self.puzzle, ChainBoard(stops), circuit=self.circuit)
        if flaw is None:
            return None
        outlook = self.lookahead.after(stops)
        return flaw if outlook.is_certain and not outlook.finish else None

    def _prospect(self, outlook: Outlook) -> str:
        fewest, is_certain = self.lookahead.fewest_rods, outlook.is_certain
        return phrases.prospect(outlook.rods, fewest, is_certain=is_certain, circuit=self.circuit)

    @property
    def _goal(self) -> str:
        return "circuit" if self.circuit else "chain"


def _in_chain_order(board: ChainBoard) -> tuple[Cell, ...]:
    points = [*board.stops[:1], *(point for rod in board.rods for point in span(*rod))]
    return tuple(dict.fromkeys(points))


def _undos(history: History, kept: tuple[Cell, ...]) -> int:
    """Not always one for each rod: closing and reopening are steps of the history too."""
    times = 0
    while history.past and history.board != ChainBoard(kept):
        history = history.play(_UNDO)
        times += 1
    return times
