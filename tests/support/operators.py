"""An operator's authenticator app, written from RFC 6238, and their browser."""

import hmac
from base64 import b32decode

from django.contrib.auth.models import User
from django.test import Client

from samegrid.base import clock
from samegrid.domain.accounts.actions.second_factors import enrol

PASSWORD = "nine green ladders"


def code_for(secret, ahead_s=0):
    step = (clock.now() // 1000 + ahead_s) // 30
    digest = hmac.digest(b32decode(secret), step.to_bytes(8), "sha1")
    number = int.from_bytes(digest[digest[-1] & 15 :][:4]) & 0x7FFFFFFF
    return f"{number % 10**6:06}"


def operator_client(username="operator"):
    """Signed in to the admin as a new superuser, for twelve hours of the site's clock."""
    secret = enrol(User.objects.create_superuser(username, password=PASSWORD))
    client, form = Client(), {"username": username, "password": PASSWORD, "code": code_for(secret)}
    assert client.post("/admin/login/", form).status_code == 302
    return client
