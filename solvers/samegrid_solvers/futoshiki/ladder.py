"""Futoshiki's techniques, easiest first. A change here changes what graded seeds give."""

import operator

from samegrid_solvers.digits.deduction.ladder import Ladder, WhatIf
from samegrid_solvers.digits.deduction.lines import DigitSet, Fish
from samegrid_solvers.digits.deduction.rungs import FISH, LONG_WHAT_IF, SETS, SIGN_CHAIN, SINGLES
from samegrid_solvers.digits.deduction.signs import Across
from samegrid_solvers.grades import Grade

SIGN = Across("sign", Grade.EASY, operator.lt, at_a_glance=True)
SIGN_RANGE = Across("sign_range", Grade.MEDIUM, operator.lt)

LADDER = Ladder(
    [
        *SINGLES,
        SIGN,
        SIGN_CHAIN,
        SIGN_RANGE,
        *SETS,
        DigitSet("hidden_triple", Grade.HARD, 3),
        FISH,
        Fish("big_fish", Grade.EXPERT, 3),
        WhatIf("what_if", Grade.EXPERT, [SIGN, *SINGLES], rounds=2, widest=2),
        WhatIf(LONG_WHAT_IF, Grade.EXPERT, [SIGN_RANGE, *SINGLES], rounds=3, widest=9),
    ]
)
