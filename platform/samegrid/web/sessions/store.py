"""Django's sessions in the database, with two changes: a row does not hold its cookie's key, and a
device's guests outlast any account."""

from contextlib import suppress
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.base_session import AbstractBaseSession
from django.utils import timezone

from samegrid.base.ids import secret_digest
from samegrid.domain.push.actions import unsubscribe

GUEST_KEY, SHELF_KEY, EARLIER_KEY = _DEVICE_KEYS = "player", "shelf", "earlier"
PUPIL_KEY = "pupil"
"""Their id, and how many cards of theirs had been replaced. Unlike a guest, they never wait."""
PUSH_KEY = "push"
"""The digest of the browser's push subscription, which ends with its player's stay."""


def row_key(cookie_key: str) -> str:
    """As much of the digest as Django's column has room for: 160 bits."""
    return secret_digest(cookie_key)[:40]


class SessionStore(db.SessionStore):
    """Only the synchronous methods find a row."""

    def load(self) -> dict[str, Any]:
        live = self.model.objects.filter(expire_date__gt=timezone.now())
        if row := live.filter(session_key=row_key(self.session_key or "")).first():
            return self.decode(row.session_data)
        self._session_key = None  # Or a caller could choose the key of their next session.
        return {}

    def exists(self, session_key: str) -> bool:
        return super().exists(row_key(session_key))

    def create_model_instance(self, data: dict[str, Any]) -> AbstractBaseSession:
        row = super().create_model_instance(data)
        row.session_key = row_key(row.session_key)
        return row

    def delete(self, session_key: str | None = None) -> None:
        if key := session_key or self.session_key:
            super().delete(row_key(key))

    def flush(self) -> None:
        """Django ends an account's stay with this. The guests keep the session, under its key:
        a socket's handshake, or a request that fails, could not hand the browser a new one."""
        if digest := self.get(PUSH_KEY):
            unsubscribe(digest)
        kept = {key: self[key] for key in _DEVICE_KEYS if self.get(key)}
        if not kept:
            super().flush()
            return
        self.clear()
        self.update(kept)
        with suppress(UpdateError):  # The middleware saves it again, and reports a failure.
            self.save()

    def is_empty(self) -> bool:
        """Django deletes an empty session's cookie. But a key that is merely unknown may be that
        of a request sent just before a sign-in, whose new cookie the browser now holds."""
        return self.modified and super().is_empty()

    def _validate_session_key(self, key: str | None) -> bool:
        """A quoted cookie can spell any character."""
        return key is not None and len(key) >= 8 and key.isascii() and key.isalnum()
