"""Reads the operator's environment variables, and names the one that is wrong."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote_to_bytes, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def flag(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value in ("on", "1", "true", "yes"):
        return True
    if value in ("off", "0", "false", "no"):
        return False
    if value:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return default


def choice(name: str, options: tuple[str, ...], *, default: str) -> str:
    value = text(name).lower() or default
    if value not in options:
        raise ImproperlyConfigured(f"{name} must be {' or '.join(options)}, not {value!r}.")
    return value


def count(name: str, *, default: int) -> int:
    value = text(name)
    if value and not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}.")
    return int(value) if value else default


def hosts(name: str) -> list[str]:
    found = text(name).lower().replace(",", " ").split()
    for host in found:
        if not re.fullmatch(r"[a-z0-9.-]+(:[0-9]{1,5})?", host):
            raise ImproperlyConfigured(f"{name} takes HOST or HOST:PORT, not {host!r}.")
    return found


def _split(name: str) -> SplitResult:
    """A refusal never quotes the address, which may hold a password."""
    try:
        parts = urlsplit(text(name))
        _ = parts.port
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} has a host or port that cannot be read. "
            "In a password, write / as %2F, ? as %3F and # as %23."
        ) from None
    return parts


def data_dir() -> Path:
    folder = Path(text("SAMEGRID_DATA_DIR") or user_data_path("samegrid")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot make the data folder {folder} ({error.strerror}). Set SAMEGRID_DATA_DIR."
        ) from error
    return folder


def secret_key() -> str:
    if key := text("SAMEGRID_SECRET_KEY"):
        return key
    path = data_dir() / "secret-key"
    try:
        if not path.exists():
            _write_once(path, secrets.token_urlsafe(50))
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep a secret key in {path} ({error.strerror}). Set SAMEGRID_SECRET_KEY."
        ) from error


def _write_once(path: Path, content: str) -> None:
    """Of processes that start together, one wins, and none reads half a file."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            os.link(draft.name, path)


def public_url() -> str:
    url = text("SAMEGRID_PUBLIC_URL").rstrip("/").lower()
    parts = _split("SAMEGRID_PUBLIC_URL")
    is_bare = parts.hostname and url == f"{parts.scheme}://{parts.netloc}".lower()
    if url and (parts.scheme not in ("http", "https") or not is_bare):
        raise ImproperlyConfigured(
            f"SAMEGRID_PUBLIC_URL must look like https://puzzles.example.org, not {url!r}."
        )
    return url.removesuffix(":443" if parts.scheme == "https" else ":80")


def trusted_proxies() -> list[IPv4Network | IPv6Network]:
    entries = text("SAMEGRID_TRUSTED_PROXIES").replace(",", " ").split()
    try:
        return [ip_network(entry, strict=False) for entry in entries]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"SAMEGRID_TRUSTED_PROXIES must look like 127.0.0.1,10.0.0.0/8: {error}."
        ) from None


def redis_url() -> str:
    if not (url := text("REDIS_URL")):
        return ""
    if _split("REDIS_URL").scheme not in ("redis", "rediss"):
        raise ImproperlyConfigured("REDIS_URL must begin with redis:// or rediss://.")
    from samegrid.infra.redis_address import normalised  # Redis's client is slow to import.

    try:
        return normalised(url)
    except ValueError as error:
        raise ImproperlyConfigured(f"REDIS_URL cannot be used. {error}") from None


def mail(site_url: str) -> dict[str, Any]:
    """Django's mail settings; none if the site sends no mail."""
    if not text("SAMEGRID_SMTP_URL"):
        return {}
    parts = _split("SAMEGRID_SMTP_URL")
    ports = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
    if parts.scheme not in ports or not parts.hostname:
        raise ImproperlyConfigured("SAMEGRID_SMTP_URL must look like smtps://USER:PASSWORD@HOST.")
    if not site_url:
        # A link that followed the request's host could be pointed at a stranger's site.
        raise ImproperlyConfigured("SAMEGRID_SMTP_URL needs SAMEGRID_PUBLIC_URL, for its links.")
    sender = text("SAMEGRID_MAIL_FROM") or f"samegrid@{urlsplit(site_url).hostname}"
    try:
        user, password = (
            unquote_to_bytes(part or "").decode() for part in (parts.username, parts.password)
        )
    except UnicodeError:
        raise ImproperlyConfigured("SAMEGRID_SMTP_URL must be written in UTF-8.") from None
    return {
        "EMAIL_BACKEND": "samegrid.services.mail.backend.EmailBackend",
        "EMAIL_HOST": parts.hostname,
        "EMAIL_PORT": parts.port or ports[parts.scheme],
        "EMAIL_HOST_USER": user,
        "EMAIL_HOST_PASSWORD": password,
        "EMAIL_USE_SSL": parts.scheme == "smtps",
        "EMAIL_USE_TLS": parts.scheme == "smtp+starttls",
        "EMAIL_TIMEOUT": 10,
        "DEFAULT_FROM_EMAIL": sender,
    }


def database() -> dict[str, Any]:
    url = text("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_dir() / "samegrid.sqlite3",
            "OPTIONS": {
                # An acknowledged move must outlive a power cut, hence FULL.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                # SQLite has no row locks: a transaction takes the one write lock as it begins.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    if _split("DATABASE_URL").scheme not in ("postgres", "postgresql"):
        raise ImproperlyConfigured("DATABASE_URL must begin with postgresql://.")
    try:
        parsed = dj_database_url.parse(url, conn_max_age=0, conn_health_checks=True)
    except ValueError as error:
        raise ImproperlyConfigured(f"DATABASE_URL cannot be read: {error}") from error
    # Left to persist, the pool doubles its pauses, and outstays a long outage by minutes.
    pool = {"min_size": 1, "max_size": 20, "timeout": 5, "reconnect_timeout": 2}
    return {
        **parsed,
        # Such a cursor outlives its transaction, and behind a pooler the next has another session.
        "DISABLE_SERVER_SIDE_CURSORS": True,
        "OPTIONS": {"connect_timeout": 10, **parsed.get("OPTIONS", {}), "pool": pool},
    }
