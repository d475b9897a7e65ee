"""Django's sessions in the database, which would look up whatever a cookie holds."""

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def _validate_session_key(self, key: str | None) -> bool:
        """A quoted cookie can spell NUL, which PostgreSQL answers with an error."""
        return key is not None and len(key) >= 8 and key.isascii() and key.isalnum()
