"""A browser and a device that holds one passkey, written from the WebAuthn specification."""

import json
import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256

import cbor2
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256

PRESENT, VERIFIED, _HAS_KEY = 0x01, 0x04, 0x40


def text_of(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def post(caller, path, **body):
    """At an address that allows passkeys."""
    return caller.http.post(f"/api/v1/{path}", body, "application/json", HTTP_HOST="localhost")


class Device:
    def __init__(self):
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.id = secrets.token_bytes(16)
        self.origin = "http://localhost"
        self.flags = PRESENT | VERIFIED
        self.count = 0
        """Passkeys that are copied between devices never count their uses."""

    def make(self, prompt):
        point = self.key.public_key().public_numbers()
        key = {1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)}
        data = self._data(prompt, self.flags | _HAS_KEY) + bytes(16)
        data += len(self.id).to_bytes(2) + self.id + cbor2.dumps(key)
        return {
            "id": text_of(self.id),
            "client_data": text_of(self._client_data(prompt, "webauthn.create")),
            "attestation": text_of(cbor2.dumps({"fmt": "none", "attStmt": {}, "authData": data})),
        }

    def answer(self, prompt):
        client_data, data = (
            self._client_data(prompt, "webauthn.get"),
            self._data(prompt, self.flags),
        )
        signature = self.key.sign(data + sha256(client_data).digest(), ec.ECDSA(SHA256()))
        return {
            "id": text_of(self.id),
            "client_data": text_of(client_data),
            "authenticator_data": text_of(data),
            "signature": text_of(signature),
        }

    def add_to(self, caller, **confirmation):
        prompt = post(caller, "account/passkeys/challenge", **confirmation).json()
        added = post(caller, "account/passkeys", label="Phone", **self.make(prompt))
        assert added.status_code == 201, added.json()
        return added.json()

    def _client_data(self, prompt, kind):
        fields = {"type": kind, "challenge": prompt["challenge"], "origin": self.origin}
        return json.dumps(fields).encode()

    def _data(self, prompt, flags):
        return sha256(prompt["host"].encode()).digest() + bytes([flags]) + self.count.to_bytes(4)
