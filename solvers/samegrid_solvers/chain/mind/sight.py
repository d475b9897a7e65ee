"""What a player sees by looking a rod ahead: the flaws that hints name, on sets held as bits.

A search meets thousands of positions, too many for the tutor's own sets of points.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from samegrid_games.chain.puzzle import ChainPuzzle
from samegrid_games.game import Cell


class Position(NamedTuple):
    """An open chain that has its start. Points are single bits."""

    start: int
    tip: int
    free: int
    first: int = 0
    """The length of the first rod."""
    last: int = 0


class Sight:
    def __init__(self, puzzle: ChainPuzzle, *, circuit: bool) -> None:
        self.circuit = circuit
        across, down = zip(*puzzle.points, strict=True)
        left, top = min(across), min(down)
        # Every row is followed by bits that are never set, so that no shift wraps round.
        stride = max(across) - left + 3
        self._shifts: tuple[int, int, int] = (1, stride, stride - 1)
        self.bits = {(q, r): 1 << (r - top) * stride + q - left for q, r in puzzle.points}
        self.points: dict[int, Cell] = {bit: point for point, bit in self.bits.items()}
        self._whole = sum(self.points)
        self._rays = {bit: list(self._rays_from(bit)) for bit in self.points}

    def begun(self, start: int) -> Position:
        return Position(start, start, self._whole ^ start)

    def starts(self) -> list[Position]:
        return [self.begun(start) for start in self.points]

    def rods(self, at: Position) -> list[Position]:
        """After each legal rod but a closing one."""
        start, tip, free, first, last = at
        found = []
        for ray in self._rays[tip]:
            for length, to, span in ray[max(last - 2, 0) : last + 1] if last else ray:
                if span & free != span:
                    break
                if length != last:
                    found.append(Position(start, to, free ^ span, first or length, length))
        return found

    def closes(self, at: Position) -> bool:
        """Whether a closing rod would finish the board."""
        length = at.free.bit_count() + 1
        if abs(length - at.last) != 1 or abs(length - at.first) != 1:
            return False
        closing = (length, at.start, at.free | at.start)
        return any(closing in ray for ray in self._rays[at.tip])

    def is_won(self, at: Position) -> bool:
        """With a closing rod, if the goal needs one."""
        return self.closes(at) if self.circuit else not at.free

    def flaw(self, at: Position) -> str | None:
        free = at.free
        if not free:
            return "no_way_home" if self.circuit and not self.closes(at) else None
        if self.closes(at):
            return None
        if not self.rods(at):
            return "stuck"
        if self._joined(free & -free, free) != free:
            return "cut_off"
        if self.circuit and not self.beside(at.start) & free:
            return "no_way_home"
        ends = self.dead_ends(free | at.tip | (at.start if self.circuit else 0)) & free
        if ends.bit_count() > (0 if self.circuit else 1):
            return "dead_ends"
        if at.last and not _adds_up(free.bit_count() + self.circuit, at.last):
            return "lengths"
        return None

    def safe_rods(self, at: Position) -> list[Position]:
        return [after for after in self.rods(at) if not self.flaw(after)]

    def dead_ends(self, points: int) -> int:
        """Those with a single way in."""
        once = twice = 0
        for shift in self._shifts:
            before, after = points << shift, points >> shift
            twice |= before & after | once & (before | after)
            once |= before | after
        return points & once & ~twice

    def beside(self, points: int) -> int:
        _, down, slant = self._shifts
        ahead = points << 1 | points << down | points << slant
        return ahead | points >> 1 | points >> down | points >> slant

    def _joined(self, points: int, room: int) -> int:
        while (grown := points | self.beside(points) & room) != points:
            points = grown
        return points

    def _rays_from(self, point: int) -> Iterator[list[tuple[int, int, int]]]:
        """For each direction, every rod: its length, its end and the points that it covers."""
        for shift in (*self._shifts, *(-shift for shift in self._shifts)):
            ray: list[tuple[int, int, int]] = []
            to, span = point, 0
            while to := (to << shift if shift > 0 else to >> -shift) & self._whole:
                span |= to
                ray.append((len(ray) + 1, to, span))
            if ray:
                yield ray


@cache
def _adds_up(points: int, last: int) -> bool:
    lengths = [length for length in (last - 1, last + 1) if 1 <= length <= points]
    return not points or any(_adds_up(points - length, length) for length in lengths)
