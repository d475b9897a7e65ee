"""What passes between server processes, and to sockets."""

import json

from hypothesis import given
from hypothesis import strategies as st

from samegrid.base.encoding import encode
from samegrid.infra.events import pack, unpack

texts = st.text(st.characters() | st.sampled_from("\n\r \u2028\ud800"))
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.just(10**30) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=8,
)
topics = st.sampled_from(["access", "race.BCDFGH", "race.BCDFGJ"])


@given(values)
def test_any_value_that_a_sender_can_write_can_be_repeated_to_them(sent):
    value = json.loads(json.dumps(sent))
    assert json.loads(encode(value).encode()) == value


@given(st.lists(st.fixed_dictionaries({"topic": topics, "more": values})))
def test_events_arrive_whole_and_in_order(sent):
    events = json.loads(json.dumps(sent))
    for origin in (b"", b"a-server"):
        assert unpack(origin + pack(events)) == events
