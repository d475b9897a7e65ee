"""Cutting a hint's words down to what can be taken in at once."""

from hypothesis import given
from hypothesis import strategies as st

from samegrid_games.texts import Text
from samegrid_solvers.hint import Option, Step
from samegrid_solvers.telling import STEP_WORDS, split, summary_of, word_count

sentence = st.integers(0, 70).map(lambda words: Text("So" + " on" * words + "."))


@given(st.lists(sentence, min_size=1, max_size=8).map(tuple))
def test_a_split_step_keeps_every_word_and_concludes_only_at_its_end(sentences):
    whole = Step("sign", sentences, ((0, 0),), ((0, 1),), ruled_out=(Option((0, 0), 1),))
    *earlier, last = parts = split(whole)
    assert tuple(each for part in parts for each in part.sentences) == sentences
    assert last.ruled_out == whole.ruled_out
    assert not any(part.ruled_out for part in earlier)
    assert bool(earlier) == (word_count(*sentences) > STEP_WORDS and len(sentences) > 1)
    for part in parts:
        assert word_count(*part.sentences) <= STEP_WORDS or len(part.sentences) == 1
        assert (part.cells, part.because) == (whole.cells, whole.because)


def test_a_summary_tells_its_key_only_where_there_is_room():
    brief, fitting = (Text("Go."), Text("It fits.")), Text("a " * 42)
    assert summary_of(*brief, fitting) == (*brief, fitting)
    assert summary_of(*brief, Text("a " * 43)) == brief
