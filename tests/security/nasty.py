"""Values that tend to break a parser, a database or a template."""

import os

from hypothesis import strategies as st

from tests.support.strategies import ANY_JSON

DEPTH = int(os.environ.get("FUZZ_DEPTH", "1"))
"""Multiplies the number of examples, and adds values, for a longer search by hand."""

TEXTS = ["<script>\0", "\ud800", "9" * 5000]
NUMBERS = [-1, 2**63]
if DEPTH > 1:
    TEXTS += ["", "\0", "<script>", "²", "0001-01-01", "9999-12-31", "-1", str(2**63)]
    NUMBERS += [0, 2**31, 2**53, 10**400]
OTHERS = [None, float("nan"), {"game": ["\0"]}]
VALUES = st.sampled_from(TEXTS + NUMBERS + OTHERS) | ANY_JSON
