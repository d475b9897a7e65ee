"""Chain's hints."""

from samegrid_solvers.chain.tutor.advice import advise
from samegrid_solvers.chain.tutor.examples import EXAMPLES
from samegrid_solvers.chain.tutor.techniques import TECHNIQUES
from samegrid_solvers.hint import Tutor

TUTOR = Tutor(TECHNIQUES, EXAMPLES, advise)
