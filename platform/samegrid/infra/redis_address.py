"""One reading of REDIS_URL for every client, since Celery and redis-py each have their own."""

from typing import Any
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

import redis
import redis.asyncio
from redis.connection import parse_url

_FORM_OF_ANSWERS = ("decode_responses", "encoding", "encoding_errors", "protocol")
"""Each client has chosen these, and could not read its answers with others."""
_CERTIFICATE_CHECKS = ("required", "optional", "none")
_CELERY_OPTIONS = (
    "client_name",
    "health_check_interval",
    "max_connections",
    "retry_on_timeout",
    "socket_connect_timeout",
    "socket_keepalive",
    "socket_timeout",
)


def normalised(url: str) -> str:
    """As redis-py takes it, with TLS checked unless it says otherwise. Raises ValueError."""
    parts = urlsplit(url)
    options = dict(parse_qsl(parts.query))
    for name in _FORM_OF_ANSWERS:
        options.pop(name, None)
    if parts.scheme == "rediss":
        # Celery's manual writes CERT_REQUIRED, and redis-py's writes required.
        check = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
        if check not in _CERTIFICATE_CHECKS:
            raise ValueError("ssl_cert_reqs must be required, optional or none.")
        options["ssl_cert_reqs"] = check
        options.setdefault("ssl_check_hostname", "true")
        if check == "none":
            options["ssl_check_hostname"] = "false"
    elif any(name.startswith("ssl") for name in options):
        raise ValueError("Options for TLS need rediss://.")
    address = f"{parts.scheme}://{parts.netloc}{parts.path}"
    for name, value in options.items():
        _try_option(address, name, value)
    return f"{address}?{urlencode(options, quote_via=quote)}" if options else address


def _try_option(address: str, name: str, value: str) -> None:
    """It connects to nothing. Left alone, redis-py would object only when it is first used."""
    url = f"{address}?{urlencode({name: value})}"
    try:
        redis.ConnectionPool.from_url(url).make_connection()
        redis.asyncio.ConnectionPool.from_url(url).make_connection()  # type: ignore[no-untyped-call]
    except (TypeError, ValueError, redis.RedisError):
        raise ValueError(f"The option {name} is unknown, or has a wrong value.") from None


def celery_settings(url: str, transport_defaults: dict[str, Any]) -> dict[str, Any]:
    """For a normalised address. Celery takes options only as settings, never in the address."""
    read = parse_url(url)  # type: ignore[no-untyped-call]
    user, password = (quote(read.get(name, ""), safe="") for name in ("username", "password"))
    parts = urlsplit(url)
    place = parts.netloc.rpartition("@")[2]
    login = f"{user}:{password}@" if user or password else ""
    given = {name: read[name] for name in _CELERY_OPTIONS if name in read}
    return {
        "broker_url": f"{parts.scheme}://{login}{place}/{read.get('db', 0)}",
        "broker_use_ssl": {name: read[name] for name in read if name.startswith("ssl_")} or False,
        "broker_transport_options": transport_defaults | given,
    }
