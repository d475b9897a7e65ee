# cython: wraparound=True, boundscheck=True
"""The techniques that count cells. Each gives None where it has nothing new to say."""

from samegrid_solvers.compass.deduction.position import Count, Finding, Position, Tally


def out_of_range(at: Position, count: Count) -> Finding | None:
    """A region has a cell in every row on the way, so a count of 2 reaches two rows, and 0 none."""
    region = count.region
    if distant := at.may[region] & count.distant:
        return Finding(region, 0, distant, bool(distant & at.has[region]), 0, (count,))
    return None


def count_met(at: Position, count: Count) -> Finding | None:
    region = count.region
    counted = at.has[region] & count.side
    left = count.number - counted.bit_count()
    if left > 0:
        return None
    spare = at.may[region] & count.side ^ counted
    return Finding(region, 0, spare, left < 0, counted, (count,)) if spare or left else None


def just_enough(at: Position, count: Count) -> Finding | None:
    region = count.region
    room = at.may[region] & count.side
    spare = room.bit_count() - count.number
    if spare > 0:
        return None
    counted = at.has[region] & room
    if spare or room != counted:
        return Finding(region, room ^ counted, 0, spare < 0, counted, (count,))
    return None


def only_region(at: Position, region: int) -> Finding | None:
    cells = at.open_to(region)
    for other, may in enumerate(at.may):
        if not cells:
            return None
        if other != region:
            cells &= ~may
    return Finding(region, cells) if cells else None


def no_region(at: Position, _: None) -> Finding | None:
    cells = at.board.grid.whole
    for may in at.may:
        cells &= ~may
    return Finding(0, broken=True, because=cells & -cells) if cells else None


def shared_cells(at: Position, pair: tuple[Tally, Tally]) -> Finding | None:
    """A cell in a corner counts both ways, so one tally caps what the other can have there."""
    hungry, cap = pair
    region = hungry.region
    has, may = at.has[region], at.may[region]
    outside, wasted = may & hungry.side & ~cap.side, cap.side & ~hungry.side
    spare = outside.bit_count() + cap.number - (has & wasted).bit_count() - hungry.number
    if spare > 0 or at.left(cap) <= 0 or at.left(hungry) <= 0:
        return None
    takes, loses = outside & ~has, may & wasted & ~has
    if spare or takes or loses:
        corner = may & hungry.side & cap.side
        return Finding(region, takes, loses, spare < 0, corner, hungry.counts + cap.counts)
    return None


def rivals(at: Position, tally: Tally) -> Finding | None:
    """With another region's tally, this one needs every cell that is open to either."""
    region = tally.region
    counted = at.has[region] & tally.side
    need, room = tally.number - counted.bit_count(), at.may[region] & tally.side ^ counted
    # Of any such pair, the hungrier needs at least half of its own room.
    if not 0 < need < room.bit_count() <= 2 * need:
        return None
    for rival in at.board.tallies:
        if rival.region == region or not at.may[rival.region] & rival.side & room:
            continue
        theirs = at.open_to(rival.region) & rival.side
        both, counts = room | theirs, tally.counts + rival.counts
        spare = both.bit_count() - need - at.left(rival)
        if spare > 0 or at.left(rival) <= 0:
            continue
        if spare < 0:
            return Finding(region, broken=True, because=both, counts=counts)
        if room != theirs:
            taker, cells = (rival.region, both ^ room) if both != room else (region, both ^ theirs)
            return Finding(taker, cells, because=both, counts=counts)
        near = [other for other, may in enumerate(at.may) if may & both]
        if others := [other for other in near if other not in (region, rival.region)]:
            return Finding(region, 0, both, False, both, counts, tuple(others))
    return None
