"""A short way through WebSocket framing (RFC 6455) for what nearly every message is: a little
text in one frame. Autobahn takes as long to read a move as the site takes to judge and store it."""

from collections.abc import Callable

_WHOLE_TEXT = 0x81
_FINAL = _MASKED = 0x80
_CONTROL = 0x08
_MASK_SIZE = 4
_TWO_BYTES, _EIGHT_BYTES = 126, 127
"""In place of a length, they say how long the real one is."""
_LONGEST_PLAIN = 1024


def text_frame(text: str) -> bytes:
    payload = text.encode()
    if (size := len(payload)) < _TWO_BYTES:
        return b"%c%c%b" % (_WHOLE_TEXT, size, payload)
    mark, width = (_TWO_BYTES, 2) if size < 2**16 else (_EIGHT_BYTES, 8)
    return b"%c%c%b%b" % (_WHOLE_TEXT, mark, size.to_bytes(width), payload)


def _unmasked(mask: bytes, payload: bytes) -> bytes:
    size = len(payload)
    key = (mask * (size // _MASK_SIZE + 1))[:size]
    return (int.from_bytes(payload) ^ int.from_bytes(key)).to_bytes(size)


class FrameSorter:
    """Offers each plain message to `take`. All else goes to `pass_on`, byte for byte and in order,
    so that whatever is odd or wrong is still for Autobahn to judge."""

    __slots__ = ("_head", "_is_in_parts", "_pass_on", "_take", "_to_pass")

    def __init__(self, take: Callable[[bytes], bool], pass_on: Callable[[bytes], object]) -> None:
        self._take, self._pass_on = take, pass_on
        self._head = b""
        """The start of a frame whose length has yet to come."""
        self._to_pass = 0
        """What is left of a frame that is being passed on."""
        self._is_in_parts = False

    def feed(self, data: bytes) -> None:
        data, self._head, at = self._head + data, b"", 0
        while at < len(data):
            if self._to_pass:
                part = data[at : at + self._to_pass]
                self._to_pass -= len(part)
                at += len(part)
                self._pass_on(part)
            else:
                at = self._sort(data, at)

    def _sort(self, data: bytes, at: int) -> int:
        """Deals with the frame that begins there, and returns where to go on."""
        mark = data[at + 1] & ~_MASKED if at + 1 < len(data) else 0
        mask_at = at + (2 if mark < _TWO_BYTES else 4 if mark == _TWO_BYTES else 10)
        if len(data) < mask_at:
            self._head = data[at:]
            return len(data)
        size = mark if mark < _TWO_BYTES else int.from_bytes(data[at + 2 : mask_at])
        kind, is_masked = data[at], data[at + 1] & _MASKED
        start = mask_at + (_MASK_SIZE if is_masked else 0)
        end = start + size
        is_plain = kind == _WHOLE_TEXT and is_masked and not self._is_in_parts
        is_short = mark == min(size, _TWO_BYTES) and size <= _LONGEST_PLAIN
        if is_plain and is_short and end <= len(data):
            payload = _unmasked(data[mask_at:start], data[start:end])
            if payload.isascii() and self._take(payload):
                return end
        if not kind & _CONTROL:
            self._is_in_parts = not kind & _FINAL
        self._to_pass = end - at
        return at
