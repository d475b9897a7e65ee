"""A push service on loopback, and the browsers behind it.

It is written from RFC 8291 and RFC 8292, with none of the libraries that the site sends with.
"""

import json
import ssl
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from secrets import token_bytes, token_hex
from threading import Event, Thread
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.certificates import self_signed


def _bytes(text):
    return urlsafe_b64decode(text + "==")


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class PushKeys:
    """A browser's."""

    def __init__(self):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), token_bytes(16)
        self._own = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.public = {"p256dh": _text(self._own), "auth": _text(self._auth)}

    def decrypt(self, body):
        salt, length, theirs, record = body[:16], body[20], body[21:86], body[86:]
        assert length == 65
        assert len(body) <= 4096
        shared = self._key.exchange(ec.ECDH(), _point(theirs))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._own + theirs)
        material = secret.derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


def verified_claims(authorization, site_key):
    scheme, _, rest = authorization.partition(" ")
    fields = dict(field.strip().split("=", 1) for field in rest.split(","))
    assert (scheme, fields["k"]) == ("vapid", site_key)
    head, claims, signature = fields["t"].split(".")
    assert json.loads(_bytes(head))["alg"] == "ES256"
    r, s = (int.from_bytes(half) for half in (_bytes(signature)[:32], _bytes(signature)[32:]))
    signed = f"{head}.{claims}".encode()
    _point(_bytes(site_key)).verify(encode_dss_signature(r, s), signed, ec.ECDSA(SHA256()))
    return json.loads(_bytes(claims))


class Received(NamedTuple):
    message: dict
    claims: dict
    ttl_s: int
    urgency: str


class Mailbox:
    """One browser's subscription. A `status` of None leaves a post unanswered."""

    def __init__(self, endpoint, site_key):
        self.status, self.location, self.posts = 201, None, []
        self._keys, self._site_key = PushKeys(), site_key
        self.address = {"endpoint": endpoint, **self._keys.public}

    def received(self):
        """Raises unless every post was signed by the site, and encrypted for this browser."""
        return [self._opened(*post) for post in self.posts]

    def _opened(self, headers, body):
        claims = verified_claims(headers["Authorization"], self._site_key)
        assert claims["aud"] == self.address["endpoint"].rpartition("/")[0]
        assert claims["sub"].startswith(("mailto:", "https:"))
        assert headers["Content-Encoding"] == "aes128gcm"
        return Received(self._keys.decrypt(body), claims, int(headers["TTL"]), headers["Urgency"])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mailbox = self.server.mailboxes[self.path]
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        mailbox.posts.append((self.headers, body))
        if mailbox.status is None:
            self.server.closing.wait()
            return
        self.send_response(mailbox.status)
        if mailbox.location:
            self.send_header("Location", mailbox.location)
        self.end_headers()

    def do_GET(self):
        """What a followed redirect would send."""
        self.do_POST()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.mailboxes, self.closing = {}, Event()
        self.certificate, key = self_signed(folder, "push")
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate, key)
        self.socket = context.wrap_socket(self.socket, server_side=True)

    def mailbox(self, site_key):
        path = f"/{token_hex(8)}"
        self.mailboxes[path] = Mailbox(f"https://{self.host}{path}", site_key)
        return self.mailboxes[path]

    def __enter__(self):
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
