"""The short way through framing, against the `websockets` library's frames."""

from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from samegrid.server.frames import FrameSorter, text_frame

SIZES = st.sampled_from([0, 1, 5, 125, 126, 127, 1024, 1025, 65_535, 65_536])
PAYLOADS = st.builds(
    lambda seed, size: (seed * size)[:size],
    st.sampled_from([b'{"move": 1}', "é".encode(), b"\x81\x81\0\0\0\0a"]),
    SIZES,
)
PINGS = st.just(Frame(Opcode.PING, b"hi"))


@st.composite
def messages(draw):
    """The frames of one, with pings between its parts."""
    parts = draw(st.lists(PAYLOADS, min_size=1, max_size=3))
    opcode, frames = draw(st.sampled_from([Opcode.TEXT, Opcode.TEXT, Opcode.BINARY])), []
    for number, part in enumerate(parts, start=1):
        frames += [
            Frame(opcode, part, fin=number == len(parts)),
            *draw(st.lists(PINGS, max_size=1)),
        ]
        opcode = Opcode.CONT
    return frames


def sort(*chunks, takes=True):
    """What was taken, and in between what was passed on."""
    sorted_out = [bytearray()]

    def take(payload):
        if takes:
            sorted_out.extend([payload, bytearray()])
        return takes

    sorter = FrameSorter(take, lambda part: sorted_out[-1].extend(part))
    for chunk in chunks:
        sorter.feed(chunk)
    return sorted_out


def sent(frame):
    return frame.serialize(mask=True)


@given(st.lists(messages(), max_size=4), st.lists(st.integers(0, 300), max_size=6))
def test_each_frame_is_taken_or_passed_on_whole_and_in_order_however_it_is_cut(drawn, sizes):
    frames = [(frame, sent(frame)) for message in drawn for frame in message]
    stream, chunks = b"".join(data for _, data in frames), []
    for size in sizes:
        chunks.append(stream[:size])
        stream = stream[size:]
    found = sort(*chunks, stream)
    for frame, data in frames:
        if found[0]:
            assert found[0].startswith(data)
            del found[0][: len(data)]
        else:
            assert (frame.opcode, frame.fin, frame.data) == (Opcode.TEXT, True, found[1])
            del found[:2]
    assert found == [b""]


def test_moves_take_the_short_way_unless_the_socket_will_not_have_them():
    short, long = b"m" * 125, b"m" * 126
    data = sent(Frame(Opcode.TEXT, short)) + sent(Frame(Opcode.TEXT, long))
    assert sort(data) == [b"", short, b"", long, b""]
    assert sort(data, takes=False) == [data]


def test_what_breaks_the_protocol_is_passed_on_to_be_refused():
    move = Frame(Opcode.TEXT, b"move")
    for data in (
        move.serialize(mask=False),
        sent(Frame(Opcode.TEXT, b"\xff")),
        sent(Frame(Opcode.TEXT, b"unfinished", fin=False)) + sent(move),
        b"\xc1" + sent(move)[1:],  # A reserved bit.
        b"\x81\xfe\0\4\0\0\0\0move",  # A length in more bytes than it needs.
    ):
        assert sort(data) == [data]


@given(st.text(max_size=3), SIZES)
def test_a_frame_is_written_as_the_library_writes_it(start, size):
    text = start + "m" * size
    assert text_frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
