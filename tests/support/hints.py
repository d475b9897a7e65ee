"""What every hint promises of its words."""

import re

from samegrid_solvers.telling import STEP_WORDS


def sentences(text):
    return re.split(r"(?<=\.) ", text)


def assert_briefly_told(hint):
    assert len(hint.summary.split()) <= 45, hint.summary
    assert len(sentences(hint.summary)) <= 3, hint.summary
    for text in (step.explanation for step in hint.steps):
        assert len(text.split()) <= STEP_WORDS or len(sentences(text)) == 1, text
    for text in (hint.summary, *(step.explanation for step in hint.steps)):
        assert re.fullmatch(r"[A-Z].*\.", text), text
        assert not re.search(r"[{}]|  | [.,]|\. [a-z]|\b([a-z]{2,}) \1\b", text), text
    assert hint.steps[-1].cells
