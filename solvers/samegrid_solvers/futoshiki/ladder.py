"""Futoshiki's techniques, easiest first. A change here changes what graded seeds give."""

import operator

from samegrid_solvers.digits.deduction.ladder import Ladder, WhatIf
from samegrid_solvers.digits.deduction.rungs import FISH, SETS, SIGN_CHAIN, SINGLES
from samegrid_solvers.digits.deduction.signs import Across
from samegrid_solvers.grades import Grade

_SIGN = Across("sign", Grade.EASY, operator.lt, at_a_glance=True)
_SIGN_RANGE = Across("sign_range", Grade.MEDIUM, operator.lt)

LADDER = Ladder(
    [
        *SINGLES,
        _SIGN,
        SIGN_CHAIN,
        _SIGN_RANGE,
        *SETS,
        *FISH,
        WhatIf("what_if", Grade.EXPERT, [_SIGN, *SINGLES], rounds=2, widest=3),
        WhatIf("long_what_if", Grade.EXPERT, [_SIGN_RANGE, *SINGLES], rounds=4, widest=9),
    ]
)
