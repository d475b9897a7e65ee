"""Cutting a hint's words down to what can be taken in at once."""

from hypothesis import given
from hypothesis import strategies as st

from samegrid_solvers.hint import Option, Step
from samegrid_solvers.telling import STEP_WORDS, split, summary_of, word_count
from tests.support.hints import sentences

sentence = st.integers(0, 70).map(lambda words: "So" + " on" * words + ".")


@given(st.lists(sentence, min_size=1, max_size=8).map(" ".join))
def test_a_split_step_keeps_every_word_and_concludes_only_at_its_end(text):
    whole = Step("sign", text, ((0, 0),), ((0, 1),), ruled_out=(Option((0, 0), 1),))
    *earlier, last = parts = split(whole)
    assert " ".join(part.explanation for part in parts) == text
    assert last.ruled_out == whole.ruled_out
    assert not any(part.ruled_out for part in earlier)
    assert bool(earlier) == (word_count(text) > STEP_WORDS and len(sentences(text)) > 1)
    for part in parts:
        assert word_count(part.explanation) <= STEP_WORDS or len(sentences(part.explanation)) == 1
        assert (part.cells, part.because) == (whole.cells, whole.because)


def test_a_summary_tells_its_key_only_where_there_is_room():
    assert summary_of("go", "it fits", "a b") == "Go. It fits. The key is that a b."
    assert word_count(summary_of("go", "it fits", "a " * 37 + "b")) == 45
    assert summary_of("go", "it fits", "a " * 38 + "b") == "Go. It fits."
