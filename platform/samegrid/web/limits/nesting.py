"""Reads a stranger's JSON, so that no code behind it meets a value deep enough to break it."""

import json
from typing import Any

from django.http import HttpRequest

from samegrid.base.errors import BadInput
from samegrid.base.saying import Verbatim
from samegrid.web.limits.table import DEEPEST_JSON


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(DEEPEST_JSON + 1):
        level = [item for item in level if isinstance(item, dict | list)]
        if not level:
            return False
        level = [
            inner for item in level for inner in (item.values() if type(item) is dict else item)
        ]
    return True


def _is_too_plain_to_be_deep(text: str | bytes) -> bool:
    """As a move is, which is so spared the walk."""
    return isinstance(text, str) and text.count("{") + text.count("[") <= DEEPEST_JSON


def read_json(text: str | bytes, noun: str) -> Any:
    """Raises BadInput, whose message calls the text `noun`."""
    try:
        value = json.loads(text)
    except ValueError:
        raise BadInput(Verbatim(f"The {noun} is not valid JSON.")) from None
    except RecursionError:
        pass
    else:
        if _is_too_plain_to_be_deep(text) or not _is_too_deep(value):
            return value
    raise BadInput(Verbatim(f"The {noun}'s JSON is nested more than {DEEPEST_JSON} deep."))


def json_fields(request: HttpRequest) -> dict[str, Any]:
    """Empty if the body is no JSON object, which the route will go on to refuse."""
    try:
        body = read_json(request.body, "body")
    except BadInput:
        return {}
    return body if isinstance(body, dict) else {}
