"""Futoshiki's hints."""

from functools import partial

from samegrid_solvers.digits.tutor.advice import advise
from samegrid_solvers.digits.tutor.phrases import SignWords
from samegrid_solvers.futoshiki.ladder import LADDER
from samegrid_solvers.futoshiki.tutor.examples import EXAMPLES
from samegrid_solvers.futoshiki.tutor.techniques import TECHNIQUES
from samegrid_solvers.hint import Tutor

_SIGNS = SignWords("larger than", "smaller than")

TUTOR = Tutor(TECHNIQUES, EXAMPLES, partial(advise, LADDER, _SIGNS))
