"""Sign In's hints."""

from functools import partial

from samegrid_solvers.digits.tutor.advice import advise
from samegrid_solvers.digits.tutor.phrases import SignWords
from samegrid_solvers.hint import Tutor
from samegrid_solvers.sign_in.ladder import LADDER
from samegrid_solvers.sign_in.tutor.examples import EXAMPLES
from samegrid_solvers.sign_in.tutor.techniques import TECHNIQUES

_SIGNS = SignWords("one more than", "one less than")

TUTOR = Tutor(TECHNIQUES, EXAMPLES, partial(advise, LADDER, _SIGNS))
