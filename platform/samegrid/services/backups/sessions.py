"""Keeps browsers signed in on a site with another secret key, and keeps the key out of backups.

The key signs a session's data, and inside it the password hash that the browser signed in under.
A backup holds both unsigned, and the site that restores it signs them with its own key.
"""

from collections.abc import Iterator
from typing import Any

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.core import signing

from samegrid.services.backups.archive import Table

TABLE = "sessions.session"
_COLUMN = "session_data"


class Unsigner:
    def __init__(self) -> None:
        self.unreadable = 0
        """Sessions under some other key. They are copied as they are."""
        self._store = SessionStore()

    def rows_of(self, table: Table) -> Iterator[list[Any]]:
        at = table.columns.index(_COLUMN)
        for row in table.rows:
            yield [*row[:at], self._unsigned(row[at]), *row[at + 1 :]]

    def _unsigned(self, text: str) -> object:
        try:
            data = signing.loads(text, salt=self._store.key_salt)
        except signing.BadSignature:
            self.unreadable += 1
            return text
        if HASH_SESSION_KEY in data:
            user = User.objects.only("password").filter(pk=data.get(SESSION_KEY)).first()
            # A session that a change of password has ended must stay ended.
            if user and user.get_session_auth_hash() == data[HASH_SESSION_KEY]:
                data[HASH_SESSION_KEY] = user.password
            else:
                data[HASH_SESSION_KEY] = None
        return data


def signed_rows_of(table: Table) -> Iterator[list[Any]]:
    store, at = SessionStore(), table.columns.index(_COLUMN)
    for row in table.rows:
        if isinstance(data := row[at], dict):
            if password := data.get(HASH_SESSION_KEY):
                data[HASH_SESSION_KEY] = User(password=password).get_session_auth_hash()
            data = store.encode(data)
        yield [*row[:at], data, *row[at + 1 :]]
