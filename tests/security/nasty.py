"""Values that tend to break a parser, a database or a template."""

import os

from hypothesis import strategies as st

from tests.support.strategies import ANY_JSON

DEPTH = int(os.environ.get("FUZZ_DEPTH", "1"))
"""Multiplies the number of examples, for a longer search by hand."""

TEXTS = ["", "a\0b", "\ud800", "²", "9" * 5000, "0001-01-01", "<script>"]
NUMBERS = [-1, 2**31, 2**63, 10**400]
OTHERS = [None, float("nan"), {"game": ["\0"]}]
VALUES = st.sampled_from(TEXTS + NUMBERS + OTHERS) | ANY_JSON
