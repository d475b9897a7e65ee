"""The moves that save a solver time: tidy digits, all notes, and several cells at once."""

from random import Random

import pytest

from samegrid_games.digits.puzzle import DigitPuzzle
from samegrid_games.errors import IllegalMove, MalformedMove
from samegrid_games.futoshiki.rules import GAME
from samegrid_games.history import History, canonical_move

START = History.start(GAME, DigitPuzzle(3, (1, 0, 0, 0, 0, 0, 0, 0, 0), ()))
FILL, UNDO = {"op": "fill_notes"}, {"op": "undo"}
CENTRE = {"op": "set", "row": 1, "col": 1, "digit": 3}
PLACES = [[row, col] for row in range(3) for col in range(3)]


def notes(history):
    return " ".join(
        "".join(str(digit) for digit in (1, 2, 3) if bits >> digit & 1) or "-"
        for bits in history.board.notes
    )


def random_aid(rng):
    cells, digit = rng.sample(PLACES, rng.randint(1, 4)), rng.randint(1, 3)
    row, col = rng.choice(PLACES[1:])
    return rng.choice(
        [
            FILL,
            {"op": "erase_cells", "cells": cells},
            {"op": "note_cells", "cells": cells, "digit": digit, "on": rng.random() < 0.6},
            {"op": "set", "row": row, "col": col, "digit": digit, "tidy": True},
        ]
    )


def test_all_notes_are_the_digits_that_a_cells_row_and_column_lack():
    assert notes(START.play(FILL)) == "- 23 23 23 123 123 23 123 123"


def test_only_a_tidy_digit_clears_its_row_and_column():
    filled = START.play(FILL)
    assert notes(filled.play(CENTRE)) == "- 23 23 23 - 123 23 123 123"
    assert notes(filled.play({**CENTRE, "tidy": True})) == "- 2 23 2 - 12 23 12 123"


def test_several_cells_skip_what_they_cannot_change():
    top = {"cells": [[0, 0], [0, 1], [1, 1]]}
    noted = START.replay([CENTRE, {"op": "note_cells", "digit": 2, "on": True, **top}])
    assert notes(noted) == "- 2 - - - - - - -"
    erased = noted.play({"op": "erase_cells", **top})
    assert (erased.board, erased.score) == (START.board, 999)


def test_a_move_of_an_older_program_is_stored_as_it_was():
    assert canonical_move(GAME, {**CENTRE, "tidy": False, "cells": 1}) == CENTRE


@pytest.mark.parametrize(
    ("move", "error", "words"),
    [
        ({**CENTRE, "tidy": 1}, MalformedMove, '"tidy" must be true or false'),
        ({"op": "note_cells", "cells": [], "digit": 1}, MalformedMove, '"on" must be true'),
        ({"op": "erase_cells"}, MalformedMove, '"cells" must be a list'),
        ({"op": "erase_cells", "cells": [[0]]}, MalformedMove, "each item"),
        ({"op": "erase_cells", "cells": [[0, 0]] * 82}, MalformedMove, "at most 81"),
        ({"op": "erase_cells", "cells": [[0, -1]]}, IllegalMove, "not on the board"),
        ({"op": "note_cells", "cells": [], "digit": 4, "on": True}, IllegalMove, "1 to 3"),
    ],
)
def test_a_bad_aid_is_refused_with_its_cause(move, error, words):
    with pytest.raises(error, match=words):
        START.play(move)


@pytest.mark.parametrize("seed", range(5))
def test_each_aid_is_one_undo_step_and_only_a_new_digit_costs(seed):
    rng, history = Random(seed), START
    for move in (random_aid(rng) for _ in range(200)):
        assert canonical_move(GAME, move) == move
        after = history.play(move)
        wrote = move["op"] == "set" and after.board.digits != history.board.digits
        assert after.score == history.score - wrote
        assert after.play(move) is after
        assert after.board.digits[0] == 1
        assert not any(map(min, zip(*after.board, strict=True)))
        if after is not history:
            assert after.play(UNDO).board == history.board
        history = after


@pytest.mark.parametrize("seed", range(5))
def test_tidy_digits_keep_filled_notes_as_filling_them_again_would(seed):
    rng, history = Random(seed), START.play(FILL)
    for row, col in rng.sample(PLACES[1:], 8):
        move = {"op": "set", "row": row, "col": col, "digit": rng.randint(1, 3), "tidy": True}
        history = history.play(move)
        assert history.play(FILL) is history
