"""The short cut for a lone frame, against the `websockets` library's reading of the same bytes."""

from time import sleep

from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side

from samegrid.server.frames import lone_text
from tests.support.client import Client

payloads = st.builds(
    lambda text, length: (text * length)[:length].encode(),
    st.text(st.characters(codec="ascii"), min_size=1),
    st.integers(0, 300) | st.sampled_from([125, 126, 127, 65_535]),
)


def framed(payload, opcode=Opcode.TEXT, *, fin=True, mask=True):
    return Frame(opcode, payload, fin).serialize(mask=mask)


@given(payloads)
def test_one_whole_text_frame_is_read(payload):
    assert lone_text(framed(payload)) == payload


@given(payloads, st.integers(0))
def test_everything_else_is_left_to_the_full_parser(payload, cut):
    whole = framed(payload)
    others = [
        whole[: cut % len(whole)],
        whole + whole[: 1 + cut % len(whole)],
        framed(payload, mask=False),
        framed(payload, fin=False),
        framed(payload, Opcode.BINARY),
        framed(payload, Opcode.CONT),
        framed(payload[:100], Opcode.PING),
        framed(payload[:100] + b"\xff"),
        framed(b" " * 65_536),
        b"\x81\xfe\x00\x02" + bytes(4) + b"{}",  # A length in more bytes than it needs.
    ]
    assert [lone_text(data) for data in others] == [None] * len(others)


@given(payloads, st.integers(0, 9), st.integers(0, 255))
def test_whatever_is_read_from_a_damaged_frame_is_what_a_full_parser_reads(payload, at, byte):
    data = bytearray(framed(payload))
    data[at % len(data)] = byte
    if (read := lone_text(bytes(data))) is not None:
        parser = Protocol(Side.SERVER)
        parser.receive_data(bytes(data))
        assert parser.events_received() == [Frame(Opcode.TEXT, read)]


def test_the_rest_of_a_frame_is_never_taken_for_a_frame_of_its_own(site):
    ping = framed(b'{"type": "ping"}')
    binary_header = bytes([0x82, 0x80 | len(ping)]) + bytes(4)
    with Client(site).socket() as socket:
        for part in (binary_header, ping):
            socket.connection.socket.sendall(part)
            sleep(0.2)  # So that they are two reads.
        assert socket.next(["error", "pong"])["message"] == "Send JSON in a text frame."
        socket.settle()
