"""Clauses that rule out a model whose regions are in pieces."""

from collections.abc import Iterator

from samegrid_solvers.compass.second.encoding import Claims, Clause, Encoding, any_of


def cuts(encoding: Encoding, owners: list[int]) -> Iterator[Clause]:
    """To keep a cell of a detached part, a region must also take one that fences the part off."""
    for region, (home, claims) in enumerate(zip(encoding.homes, encoding.regions, strict=True)):
        owned = [cell for cell, owner in enumerate(owners) if owner == region]
        for part in encoding.puzzle.parts(owned):
            if home not in part:
                fence = any_of(claims, _fence(encoding, claims, home, part))
                yield from ([-claims[cell], *fence] for cell in part)


def _fence(encoding: Encoding, claims: Claims, home: int, part: list[int]) -> list[int]:
    """The cells beside `part` that a path from `home` could meet first."""
    rim = {near for cell in part for near in encoding.beside[cell]}
    reached = [home]
    seen = {home}
    for cell in reached:
        for near in encoding.beside[cell]:
            if near in claims and near not in seen:
                seen.add(near)
                if near not in rim:
                    reached.append(near)
    return sorted(seen & rim)
