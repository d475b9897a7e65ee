"""Django's sessions in the database, changed so that a device's guests outlast any account."""

from contextlib import suppress

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError

GUEST_KEY, SHELF_KEY, EARLIER_KEY = _DEVICE_KEYS = "player", "shelf", "earlier"


class SessionStore(db.SessionStore):
    def flush(self) -> None:
        """Django ends an account's stay with this. The guests keep the session, under its key:
        a socket's handshake, or a request that fails, could not hand the browser a new one."""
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
        """A quoted cookie can spell NUL, which PostgreSQL answers with an error."""
        return key is not None and len(key) >= 8 and key.isascii() and key.isalnum()
