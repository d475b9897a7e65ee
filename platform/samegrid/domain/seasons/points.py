"""A place means the same in rounds and in a Rush, so a season's points go by place."""

from samegrid.base.saying import Text

_PODIUM = (50, 45, 40)

POINTS_RULE = Text(
    "In each tournament, 1st place earns 50 points, 2nd earns 45 and 3rd earns 40. "
    "Each place after that earns one point less, but never less than 1. "
    "You must solve a puzzle to earn any points."
)


def points_for_place(rank: int) -> int:
    if rank <= len(_PODIUM):
        return _PODIUM[rank - 1]
    return max(1, _PODIUM[-1] - (rank - len(_PODIUM)))
