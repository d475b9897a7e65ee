"""Log lines, as JSON or as plain text, with every secret taken out."""

import json
import logging
import re
from datetime import UTC, datetime

from django.http import HttpRequest

_SECRETS = re.compile(
    r"""
      (?P<lead>
          \bbearer\s+
        | \b(?:code|token|password|sessionid|csrftoken)=
        | /clubs/join/
        | /guest/
        | \((?:session_key|digest|invite)\)=\(    # As PostgreSQL quotes a key.
      ) (?!<) [^\s&;'")]+
    | (?P<user>://[^\s:/@]*:) [^\s/]+ (?=@)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_FIELDS = ("method", "route", "status", "duration_ms")


def without_secrets(text: str) -> str:
    return _SECRETS.sub(lambda found: f"{found['lead'] or found['user']}[hidden]", text)


def logged_route(request: HttpRequest) -> str:
    """The pattern, since a path can hold a code that lets its reader in."""
    return f"/{request.resolver_match.route}" if request.resolver_match else "unrouted"


def _message(record: logging.LogRecord) -> str:
    message, request = record.getMessage(), getattr(record, "request", None)
    if isinstance(request, HttpRequest) and request.path != "/":
        return message.replace(request.path, logged_route(request))
    return message


class PlainFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return f"{self.formatTime(record)} {record.levelname} {record.name}: {_message(record)}"

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "message": without_secrets(_message(record)),
            **{field: getattr(record, field) for field in _FIELDS if hasattr(record, field)},
        }
        if record.exc_info:
            line["exception"] = without_secrets(self.formatException(record.exc_info))
        return json.dumps(line)
