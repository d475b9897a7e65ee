"""Identifiers that cannot be guessed, and that give away nothing of what they name."""

import hashlib
import re
import secrets
import unicodedata

ID_LENGTH = 20
CODE_LENGTH = 6
ROOM_CODE_LENGTH = 7
CHALLENGE_CODE_LENGTH = 10
# No letter or digit that looks like another, and no vowel, so that a code spells no word.
_CODE_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
_ID = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}")
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212\u30fc\u200b-\u200f\u2060\ufeff]")
"""Spaces, characters of no width, and dashes, with the one that a Japanese keyboard types."""
_CODE = re.compile(f"[{_CODE_ALPHABET}]+")


def new_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(length))


def new_room_code() -> str:
    return new_code(ROOM_CODE_LENGTH)


def new_challenge_code() -> str:
    return new_code(CHALLENGE_CODE_LENGTH)


def secret_digest(secret: str) -> str:
    """What is stored in place of a random secret. Too quick a hash for a chosen password."""
    return hashlib.sha256(secret.encode()).hexdigest()


def read_id(text: str) -> str:
    """`text` if it could be an id, else "", which names nothing and is safe to look up."""
    return text if _ID.fullmatch(text) else ""


def plain_code(text: str) -> str:
    """Without the case, width, spaces and dashes that a keyboard or a chat gave it."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", text)).upper()


def read_code(text: str, length: int = CODE_LENGTH) -> str:
    """Like `read_id`, and forgives what `plain_code` does."""
    code = plain_code(text)
    return code if len(code) == length and _CODE.fullmatch(code) else ""
