# cython: wraparound=True, boundscheck=True
"""The techniques that rest on a region being in one piece."""

from samegrid_solvers.compass.deduction.grid import singles
from samegrid_solvers.compass.deduction.position import Count, Finding, Position


def walled_off(at: Position, region: int) -> Finding | None:
    may = at.may[region]
    if lost := may ^ at.board.grid.joined(at.board.homes[region], may):
        return Finding(region, 0, lost, bool(lost & at.has[region]))
    return None


def one_exit(at: Position, region: int) -> Finding | None:
    """A piece that has to grow, or to join the rest, has a single cell to grow into."""
    grid, has = at.board.grid, at.has[region]
    for piece in grid.pieces(has):
        exits = grid.beside(piece) & at.may[region]
        if exits.bit_count() != 1:
            continue
        if piece != has:
            return Finding(region, exits, because=piece)
        for count in at.board.counts[region]:
            if at.left(count) > 0:
                return Finding(region, exits, because=piece, counts=(count,))
    return None


def too_far(at: Position, count: Count) -> Finding | None:
    """Every path to a cell would add more to the count than it has room for."""
    region = count.region
    has, may = at.has[region], at.may[region]
    tolls, left = count.side & (may ^ has), at.left(count)
    if not 0 < left < tolls.bit_count():
        return None
    if lost := may ^ at.board.grid.afforded(at.board.homes[region], may, tolls, left)[-1]:
        return Finding(region, 0, lost, bool(lost & has), has & count.side, (count,))
    return None


def bottleneck(at: Position, region: int) -> Finding | None:
    """Without one cell, the region could not reach a piece of its own, or enough for a count."""
    grid, home, has = at.board.grid, at.board.homes[region], at.has[region]
    if not (gates := grid.narrows(at.may[region]) & ~has):
        return None
    room = grid.joined(home, at.may[region])
    for gate in singles(gates & room):
        near = grid.joined(home, room ^ gate)
        if near | gate == room:
            continue
        if cut_off := has & room & ~near:
            return Finding(region, gate, because=cut_off & -cut_off)
        for count in at.board.counts[region]:
            if (near & count.side).bit_count() < count.number <= (room & count.side).bit_count():
                return Finding(region, gate, because=near & count.side, counts=(count,))
    return None


def no_detour(at: Position, count: Count) -> Finding | None:
    """Joining a loose piece uses up so much of a count that other cells are out of reach."""
    grid, region = at.board.grid, count.region
    home, has, may = at.board.homes[region], at.has[region], at.may[region]
    tolls, left = count.side & (may ^ has), at.left(count)
    if not 0 < left < tolls.bit_count():
        return None
    for piece in grid.pieces(has):
        if piece & home:
            continue
        out = grid.afforded(home, may, tolls, left)
        if out[0] & piece or not out[-1] & piece:
            continue
        back = grid.afforded(piece, may, tolls, left)
        # The ways from the compass, from the piece and to a third cell meet at some fork.
        reached = 0
        for cost in range(left + 1):
            reached |= grid.beside(reached) & may
            for spent in range(cost + 1):
                reached |= out[spent] & back[cost - spent]
                if spent:  # Both ways paid for a fork that is itself counted.
                    reached |= out[spent] & back[cost + 1 - spent] & tolls
            reached = grid.joined(reached, may ^ tolls)
        if lost := may & ~reached:
            return Finding(region, 0, lost, bool(lost & has), piece & -piece, (count,))
    return None


def no_crossing(at: Position, region: int) -> Finding | None:
    """Any path between two cells on a shore shuts another region in on one side of it.

    The shores are those of the cells that either region may have: the board's edge, for one.
    """
    grid, has, may = at.board.grid, at.has[region], at.may[region]
    pieces = grid.pieces(has)
    if len(pieces) == 1:
        return None
    for other, theirs in enumerate(at.may):
        if other == region or not theirs & may:
            continue
        for passed, shore in grid.shores(may | theirs):
            if not passed & at.has[other] or _in_one(passed & has, pieces):
                continue
            for ends, inside in _stretches(shore, has):
                lost = passed & theirs & ~inside
                if lost and inside & at.has[other] and not _in_one(ends, pieces):
                    return Finding(region, 0, lost, bool(lost & at.has[other]), ends, (), (other,))
    return None


def _in_one(cells: int, pieces: list[int]) -> bool:
    for piece in pieces:
        if cells & piece:
            return cells & piece == cells
    return True


def _stretches(shore: list[int], stops: int) -> list[tuple[int, int]]:
    """From each stop to the next: those two, and all the cells passed before the second."""
    first = 0
    while not shore[first] & stops:
        first += 1
    stretches = []
    start = inside = shore[first]
    for cell in shore[first + 1 :] + shore[: first + 1]:
        if cell & stops:
            stretches.append((start | cell, inside))
            start = inside = cell
        else:
            inside |= cell
    return stretches
