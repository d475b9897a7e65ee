"""What every hint promises of its words."""

import re

from samegrid_games.texts import Text
from samegrid_solvers.telling import STEP_WORDS


def sentences(text):
    return re.split(r"(?<=\.) ", text)


def english(texts):
    return " ".join(map(str, texts))


def explanation_of(hint):
    return " ".join(english(step.sentences) for step in hint.steps)


def assert_briefly_told(hint):
    summary, steps = english(hint.summary), [english(step.sentences) for step in hint.steps]
    assert len(summary.split()) <= 45, summary
    assert len(sentences(summary)) <= 3, summary
    for text in steps:
        assert len(text.split()) <= STEP_WORDS or len(sentences(text)) == 1, text
    for text in (summary, *steps):
        assert re.fullmatch(r"[A-Z].*\.", text), text
        assert not re.search(r"[{}]|  | [.,]|\. [a-z]|\b([a-z]{2,}) \1\b", text), text
    for text in (
        hint.nudge,
        *hint.summary,
        *(each for step in hint.steps for each in step.sentences),
    ):
        assert re.fullmatch(r"[A-Z].*[.?]", text.english), text
        assert_holds_no_english(text)
    assert hint.steps[-1].cells


def assert_holds_no_english(value):
    """Words in a plain string would reach every reader untranslated. A region's letter may."""
    if isinstance(value, Text):
        assert_holds_no_english(list(value.values.values()))
    elif isinstance(value, list | tuple):
        for each in value:
            assert_holds_no_english(each)
    else:
        assert isinstance(value, int) or re.fullmatch("[A-Z]", value), value
