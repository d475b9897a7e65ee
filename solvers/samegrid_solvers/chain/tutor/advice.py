"""Chain's hints: the next rod of the shortest finish, or how far to take back and why."""

from dataclasses import dataclass

from samegrid_games.chain.board import ChainBoard, next_stops
from samegrid_games.chain.lattice import span
from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.chain.rules import CIRCUIT, CLOSE, GAME, ChainMove
from samegrid_games.game import Cell, Solution
from samegrid_games.history import History
from samegrid_games.texts import Text
from samegrid_solvers.chain.tutor import phrases
from samegrid_solvers.chain.tutor.flaws import Flaw, dead_ends, flaw_of
from samegrid_solvers.chain.tutor.lookahead import Lookahead, Outlook
from samegrid_solvers.hint import Hint, Sentences, Step
from samegrid_solvers.telling import split, summary_of

_UNDO = {"op": "undo"}
_NUDGES = {
    "closed_early": Text("Look at the points that are still uncovered."),
    "stuck": Text("Look at the end of the chain. How long must the next rod be?"),
    "cut_off": Text("Look at the free points. Are they all still joined to each other?"),
    "no_way_home": Text("Look at the start. Can a closing rod still reach it?"),
    "dead_ends": Text("Look for free points that have only one way in."),
    "lengths": Text("Count the free points. Can the next rods add up to that?"),
    "no_finish": Text("Nothing looks wrong yet, but there is no way to finish from here."),
    "search": Text("There are too many ways on from here to try them all."),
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
        begin = Text("Start at {point}.", point=phrases.address(self.puzzle, start))
        if start in dead_ends(set(self.puzzle.points)):
            technique, look = "loose_point", self.puzzle.points
            nudge = Text("Look for a point that has only one neighbour.")
            reason = Text("It has only one neighbour, so the chain must begin or end there.")
            told: Sentences = (begin, reason)
        else:
            technique = "good_start"
            look = tuple(point for point in self.puzzle.points if point[1] == start[1])
            nudge = Text(
                "There is a good start in row {row}.", row=phrases.row_of(self.puzzle, start)
            )
            reason = Text("From there you can finish with the fewest rods.")
            told = (begin,)
        steps = tuple(split(Step(technique, told + self._prospect(outlook), (start,))))
        move = GAME.write_move(ChainMove(start))
        return Hint(technique, (begin, reason), nudge, look, steps, move)

    def go_on(self, outlook: Outlook) -> Hint:
        stops = self.board.stops
        tip, to = stops[-1], outlook.finish[len(stops)]
        others = [stop for stop in next_stops(self.puzzle, self.board) if stop != to]
        flaws = [flaw for stop in others if (flaw := self._flaw_after(stop))]
        lay = phrases.lay_rod(self.puzzle, tip, to)
        move, because = ChainMove(to), [tip]
        harms: list[Text] = []
        if to == stops[0]:
            technique, nudge = "closing_rod", Text("Look at the way back to the start.")
            reason = Text("A rod back to the start fits, and leaves no point uncovered.")
            move, lay = CLOSE, Text("Choose “Finish loop”.")
        elif not others:
            technique = "only_rod"
            nudge = Text("Look at the end of the chain. Which rods have room?")
            reason = Text("There is room for only one rod.")
        elif len(flaws) == len(others):
            technique = "safe_rod"
            nudge = Text("Look at what each rod that fits would leave behind.")
            reason, harms = Text("Only one rod is safe."), phrases.harms_of(flaws)
            because += others
        else:
            technique = "best_rod"
            nudge = Text("You can still finish. Look at the end of the chain.")
            reason = Text(
                "We tried the rods that fit, and picked one with the shortest finish that we found."
            )
        told = (reason, *harms, lay, *self._prospect(outlook))
        step = Step(technique, told, tuple(span(tip, to)), tuple(because))
        summary = summary_of(lay, reason, *harms[:1])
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
            text = Text("We tried every way on from here, and none of them finishes.")
        else:
            technique, points = "search", stops[-1:]
            text = Text("There are too many ways on to tell whether any of them finishes.")
        summary = (text, phrases.way_back(self.puzzle, self.board, kept))
        steps = tuple(split(Step(technique, summary + self._prospect(outlook), points, gone)))
        look = points if flaw or not gone else gone
        return Hint(
            technique, summary, _NUDGES[technique], look, steps, _UNDO, _undos(history, kept)
        )

    def _flaw_after(self, stop: Cell) -> Flaw | None:
        stops = (*self.board.stops, stop)
        flaw = flaw_of(self.puzzle, ChainBoard(stops), circuit=self.circuit)
        if flaw is None:
            return None
        outlook = self.lookahead.after(stops)
        return flaw if outlook.is_certain and not outlook.finish else None

    def _prospect(self, outlook: Outlook) -> Sentences:
        fewest = self.lookahead.fewest_rods
        return tuple(phrases.prospect(outlook.rods, fewest, is_certain=outlook.is_certain))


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
