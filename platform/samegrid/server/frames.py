"""A short cut through RFC 6455 for what nearly every read holds: one small text frame."""

_FINAL_TEXT = 0x81
_MASKED = 0x80
_LONGEST_SHORT = 125
_TWO_BYTE_LENGTH = 126
_MASK_BYTES = 4


def lone_text(data: bytes) -> bytes | None:
    """The payload, if `data` is exactly one whole frame of ASCII from a client.

    Anything else, sound or not, is for a full parser to read.
    """
    if len(data) < 2 + _MASK_BYTES or data[0] != _FINAL_TEXT or data[1] < _MASKED:
        return None
    length, mask_at = data[1] - _MASKED, 2
    if length > _LONGEST_SHORT:
        is_two_bytes, length, mask_at = length == _TWO_BYTE_LENGTH, int.from_bytes(data[2:4]), 4
        if not is_two_bytes or length <= _LONGEST_SHORT:
            return None
    mask, masked = data[mask_at : mask_at + _MASK_BYTES], data[mask_at + _MASK_BYTES :]
    if len(masked) != length:
        return None
    key = (mask * (length // _MASK_BYTES + 1))[:length]
    payload = (int.from_bytes(masked) ^ int.from_bytes(key)).to_bytes(length)
    return payload if payload.isascii() else None
