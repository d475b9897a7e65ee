"""Sign In's techniques, easiest first. A change here changes what graded seeds give."""

from samegrid_solvers.digits.deduction.ladder import Ladder, WhatIf
from samegrid_solvers.digits.deduction.rungs import FISH, LONG_WHAT_IF, SETS, SIGN_CHAIN, SINGLES
from samegrid_solvers.digits.deduction.signs import Across, FollowSign
from samegrid_solvers.grades import Grade


def _steps_up(low: int, high: int) -> bool:
    return high - low == 1


def _apart(one: int, other: int) -> bool:
    return abs(one - other) > 1


_SIGN_STEP = Across("sign_step", Grade.MEDIUM, _steps_up)
_MISSING_SIGN = Across("missing_sign", Grade.EASY, _apart, bare=True, at_a_glance=True)
_MISSING_RANGE = Across("missing_sign_range", Grade.HARD, _apart, bare=True)

LADDER = Ladder(
    [
        FollowSign("follow_sign", Grade.EASY, writes=True),
        *SINGLES,
        _MISSING_SIGN,
        Across("sign", Grade.MEDIUM, _steps_up, at_a_glance=True),
        SIGN_CHAIN,
        _SIGN_STEP,
        _MISSING_RANGE,
        *SETS,
        FISH,
        WhatIf("what_if", Grade.EXPERT, [_SIGN_STEP, _MISSING_SIGN, *SINGLES], rounds=2, widest=3),
        WhatIf(
            LONG_WHAT_IF, Grade.EXPERT, [_SIGN_STEP, _MISSING_RANGE, *SINGLES], rounds=3, widest=9
        ),
    ]
)
