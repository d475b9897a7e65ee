"""One request to a push service (RFC 8030), encrypted for the browser alone (RFC 8291)."""

import ssl
from contextlib import closing
from functools import cache
from http.client import HTTPSConnection

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec

from samegrid.domain.push.addresses import Address
from samegrid.services.push.vapid import authorization

TIMEOUT_S = 5

tls_context = cache(ssl.create_default_context)


def post(address: Address, content: bytes, *, ttl_s: int, is_urgent: bool) -> int:
    """The answer's status. `http.client` follows no redirect, and the answer's body is not read."""
    host, path = address.host_and_path()  # Again, since the operator's list may have changed.
    public, secret = address.keys()
    one_use = ec.generate_private_key(ec.SECP256R1())
    body = http_ece.encrypt(content, private_key=one_use, dh=public, auth_secret=secret)
    headers = {
        "Authorization": authorization(host),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(ttl_s),
        "Urgency": "high" if is_urgent else "normal",
    }
    with closing(HTTPSConnection(host, timeout=TIMEOUT_S, context=tls_context())) as connection:
        connection.request("POST", path, body, headers)
        with connection.getresponse() as answer:
            return answer.status
