"""A player's search: lay a rod that looks safe, and take it back when none does."""

from collections.abc import Iterator

from samegrid_solvers.chain.mind.sight import Position, Sight
from samegrid_solvers.rng import Rng


def explored(sight: Sight, at: Position, rng: Rng) -> Iterator[list[Position]]:
    """Every chain that goes on from `at` by safe rods, depth first. The list is reused."""
    path, untried = [at], [rng.shuffled(sight.safe_rods(at))]
    yield path
    while untried:
        if untried[-1]:
            path.append(untried[-1].pop())
            yield path
            untried.append(rng.shuffled(sight.safe_rods(path[-1])))
        else:
            path.pop()
            untried.pop()


def wandered(sight: Sight, at: Position, rng: Rng, most: int) -> list[Position]:
    """`at` and up to `most` more rods: safe ones while there are any, then one that is not."""
    path = [at]
    while len(path) <= most and not sight.is_won(at) and not sight.flaw(at):
        if not (rods := sight.safe_rods(at) or sight.rods(at)):
            break
        at = rng.choice(rods)
        path.append(at)
    return path
