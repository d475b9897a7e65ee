"""JSON for sockets and events, where writing it is a tenth of all the work of a move."""

import json

import orjson


def encode(value: object) -> str:
    """On one line."""
    try:
        return orjson.dumps(value).decode()
    except TypeError:
        # An error repeats what was sent, which may be half a surrogate pair or a huge number.
        return json.dumps(value, separators=(",", ":"))
