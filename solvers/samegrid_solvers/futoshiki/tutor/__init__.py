"""Futoshiki's hints."""

from functools import partial

from samegrid_games.texts import Text
from samegrid_solvers.digits.tutor.advice import advise
from samegrid_solvers.futoshiki.ladder import LADDER
from samegrid_solvers.futoshiki.tutor.examples import EXAMPLES
from samegrid_solvers.futoshiki.tutor.techniques import TECHNIQUES
from samegrid_solvers.hint import Tutor


def _sign_words(cell: Text, neighbour: Text, *, is_larger: bool) -> Text:
    if is_larger:
        return Text(
            "The sign makes {cell} larger than {neighbour}.", cell=cell, neighbour=neighbour
        )
    return Text("The sign makes {cell} smaller than {neighbour}.", cell=cell, neighbour=neighbour)


TUTOR = Tutor(TECHNIQUES, EXAMPLES, partial(advise, LADDER, _sign_words))
