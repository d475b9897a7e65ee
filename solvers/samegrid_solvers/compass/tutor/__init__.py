"""Compass's hints."""

from samegrid_solvers.compass.tutor.advice import advise
from samegrid_solvers.compass.tutor.examples import EXAMPLES
from samegrid_solvers.compass.tutor.techniques import TECHNIQUES
from samegrid_solvers.hint import Tutor

TUTOR = Tutor(TECHNIQUES, EXAMPLES, advise)
